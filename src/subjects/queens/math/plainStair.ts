import { range } from '../../../core/math/range.ts';

/** The even columns in order, and then the odd ones. For some n it is not a solution. */
export function plainStair(n: number): number[] {
  return range(1, n).map((row) => (2 * row <= n ? 2 * row : 2 * (row - Math.floor(n / 2)) - 1));
}
