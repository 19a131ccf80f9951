import { range } from '../../../core/math/range.ts';
import { compose } from './permutation.ts';
import { placesOf } from './placesOf.ts';

/** p done this many times over, from 0 up. */
export function power(p: number[], times: number): number[] {
  return range(1, times).reduce((product) => compose(p, product), placesOf(p));
}
