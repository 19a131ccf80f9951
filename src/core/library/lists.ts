import { ordersOf } from '../../subjects/permutation/math/ordersOf.ts';
import { listSolutions } from '../../subjects/queens/math/listSolutions.ts';
import { limits } from '../math/limits.ts';
import * as ranges from '../math/range.ts';
import { requireWhole } from './requireThat.ts';

/** The whole numbers from first to last, both included. It is empty if last is the smaller. */
export function range(first: number, last: number): number[] {
  requireWhole(first, 'The first number', -limits.magnitude, limits.magnitude);
  requireWhole(last, 'The last number', -limits.magnitude, first + limits.cells - 1);
  return ranges.range(first, last);
}

/** The 10! permutations of ten would take most of a gigabyte. */
const longestListed = 9;

/** Every permutation of 1 to n, in dictionary order, for n up to 9. */
export function allPermutations(n: number): number[][] {
  requireWhole(n, 'The number of elements', 1, longestListed);
  return ordersOf(ranges.range(1, n));
}

const mostQueensListed = 14;

/** Every solution with n queens, for n up to 14, as the column of each row's queen, in dictionary order. */
export function allQueens(n: number): number[][] {
  requireWhole(n, 'The number of queens', 1, mostQueensListed);
  return listSolutions({ rows: n, columns: n });
}
