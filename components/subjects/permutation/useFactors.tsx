import type { JSX } from 'preact';
import { onOneRun } from '../../../src/subjects/permutation/math/permutation.ts';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { permutationField } from './permutationField.ts';

export type Factors = { p: string; q: string };

const [pField, qField] = ['p', 'q'].map((label) => permutationField({ label, most: 8, fromOne: true }));

/** Two permutations of the reader's, on one run, and the fields that hold them. */
export function useFactors(opening: Factors): [p: number[], q: number[], fields: JSX.Element] {
  const p = useEntry(pField, opening.p, { name: 'p' });
  const q = useEntry(qField, opening.q, { name: 'q' });
  return [
    ...onOneRun(p.value, q.value),
    <>
      <Entry entry={p} />
      <Entry entry={q} />
    </>,
  ];
}
