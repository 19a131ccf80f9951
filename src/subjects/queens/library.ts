import { requireWhole } from '../../core/library/requireThat.ts';
import { limits } from '../../core/math/limits.ts';
import { numberOfSolutions } from './math/numberOfSolutions.ts';

/** The number of ways to place n queens on an n×n board with no attack, for n up to 18. It runs on one thread. */
export function countQueens(n: number): number {
  requireWhole(n, 'The number of queens', 0, limits.countedQueens);
  return numberOfSolutions(n);
}
