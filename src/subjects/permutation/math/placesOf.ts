import { range } from '../../../core/math/range.ts';
import { firstPlace, type OneLine } from './permutation.ts';

/** The places of p in order, which is also the identity on its run. */
export function placesOf(p: OneLine): number[] {
  const first = firstPlace(p);
  return range(first, first + p.length - 1);
}
