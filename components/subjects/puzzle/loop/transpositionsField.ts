import { range } from '../../../../src/core/math/range.ts';
import { readCycles } from '../../../../src/core/notation/readCycles.ts';
import type { Transposition } from '../../../../src/subjects/puzzle/math/loop/productWalks.ts';
import { sayNotTranspositions, sayTranspositionsHint } from '../../../../src/subjects/puzzle/words/loop/fields.ts';
import type { Field } from '../../../kit/controls/field.ts';

const most = 10;

/** The tiles in order, far enough to show that those beyond the named ones stay put. */
export function rowFor(factors: Transposition[]): number[] {
  return range(1, Math.min(most, Math.max(...factors.flat()) + 1));
}

/** A field for exactly `count` transpositions. A single one needs no brackets. */
export function transpositionsField(label: string, count: 1 | 2, example: string): Field<Transposition[]> {
  const isTransposition = (cycle: number[]): cycle is Transposition =>
    cycle.length === 2 && cycle[0] !== cycle[1] && cycle.every((tile) => 1 <= tile && tile <= most);
  return {
    label,
    hint: sayTranspositionsHint(example, most),
    read(text) {
      const plain = text.normalize('NFKC');
      const read = readCycles(plain.includes('(') ? plain : `(${plain})`);
      if (read.ok && read.value.length === count && read.value.every(isTransposition)) {
        return { ok: true, value: read.value };
      }
      return { ok: false, message: sayNotTranspositions(count, example, most) };
    },
  };
}
