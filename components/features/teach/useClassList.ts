import { useMemo } from 'preact/hooks';
import type { ShelfProblem } from '../../../src/core/storage/Shelf.ts';
import { limits } from '../../../src/features/classroom/limits.ts';
import { type ClassList, type ListChoice, readClassList } from '../../../src/features/classroom/readClassList.ts';
import { classLists } from '../../../src/features/classroom/shelves.ts';
import { useShelved } from '../../kit/storage/useShelved.ts';

type Typed = ListChoice & { text: string };

/** The pasted class list, which printing and marking share. There is no `list` if it is too long to read. */
export function useClassList(): {
  text: string;
  list?: ClassList;
  problem?: ShelfProblem;
  change: (change: Partial<Typed>) => void;
} {
  const { data, problem, update } = useShelved(classLists, 'open');
  const { text = '', column, headed } = data ?? {};
  const list = useMemo(
    () => (text.length > limits.classList ? undefined : readClassList(text, { column, headed })),
    [text, column, headed],
  );
  return { text, list, problem, change: (change) => update((old) => ({ text: '', ...old, ...change })) };
}
