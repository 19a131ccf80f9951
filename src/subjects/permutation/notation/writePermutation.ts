import { range } from '../../../core/math/range.ts';
import { writeRows } from '../../../core/notation/writeGrid.ts';
import { cyclesOf } from '../math/cycles.ts';
import { firstPlace, type OneLine } from '../math/permutation.ts';

export function writeOneLine(p: OneLine): string {
  return Array.from(p).join(' ');
}

/** Each place above its image. */
export function writeTwoLine(p: OneLine): string {
  const first = firstPlace(p);
  return writeRows([range(first, first + p.length - 1).map(String), Array.from(p, String)]);
}

/** Disjoint cycles without the fixed points. The identity is written (). */
export function writeCycles(p: OneLine): string {
  return `(${cyclesOf(p).map(writeOneLine).join(')(')})`;
}
