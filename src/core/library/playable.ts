import * as walk from '../../subjects/magic/math/diagonalWalk.steps.ts';
import * as blocks from '../../subjects/magic/math/expandBlocks.steps.ts';
import * as swaps from '../../subjects/magic/math/fillMarkSwap.steps.ts';
import * as merge from '../../subjects/permutation/math/mergeCount.steps.ts';
import * as sort from '../../subjects/permutation/math/neighbourSort.steps.ts';
import * as search from '../../subjects/queens/math/backtrack.steps.ts';
import type { Grid } from '../math/grid.ts';
import { limits } from '../math/limits.ts';
import { largestPlayed, type Played } from '../picture/schema.ts';
import { requirePermutation, requireThat, requireWhole } from './requireThat.ts';

/** The runs that are small enough to open in their chapter's own figure. */
export const playedAs = new WeakMap<object, { algorithm: Played; input: string }>();

function playable<Run extends object>(algorithm: Played, input: number | number[], run: Run): Run {
  const fits = Array.isArray(input)
    ? input.length > 1 && input.length <= largestPlayed[algorithm] && Math.min(...input) === 1
    : input <= largestPlayed[algorithm];
  if (fits) playedAs.set(run, { algorithm, input: [input].flat().join(' ') });
  return run;
}

/** The steps of the diagonal walk, which builds a magic square of odd order. */
export function diagonalWalk(order: number): Generator<walk.WalkStep, Grid> {
  requireWhole(order, 'The order', 1, limits.order);
  requireThat(order % 2 === 1, 'The diagonal walk needs an odd order.');
  return playable('diagonalWalk', order, walk.diagonalWalk(order));
}

/** The steps of fill, mark and swap, which builds a magic square whose order is a multiple of 4. */
export function fillMarkSwap(order: number): Generator<swaps.SwapStep, Grid> {
  requireWhole(order, 'The order', 4, limits.order);
  requireThat(order % 4 === 0, 'Fill, mark and swap needs a multiple of 4.');
  return playable('fillMarkSwap', order, swaps.fillMarkSwap(order));
}

/** The steps of expansion by letters, which builds a magic square of order 6, 10, 14, …. */
export function expandBlocks(order: number): Generator<blocks.BlockStep, Grid> {
  requireWhole(order, 'The order', 6, limits.order);
  requireThat(order % 4 === 2, 'Expansion by letters needs twice an odd number.');
  return playable('expandBlocks', order, blocks.expandBlocks(order));
}

/** The steps of sorting a permutation by exchanging neighbours. It returns the number of exchanges. */
export function neighbourSort(oneLine: ArrayLike<number>): Generator<sort.SortStep, number> {
  requirePermutation(oneLine);
  const row = Array.from(oneLine);
  return playable('neighbourSort', row, sort.neighbourSort(row));
}

/** The steps of counting a permutation's inversions by merge sort. */
export function mergeCount(oneLine: ArrayLike<number>): ReturnType<typeof merge.mergeCount> {
  requirePermutation(oneLine);
  const row = Array.from(oneLine);
  return playable('mergeCount', row, merge.mergeCount(row));
}

/** The steps of the search for every solution with n queens. Those labelled "solution" hold the solutions. */
export function backtrack(n: number): Generator<search.QueensStep, void> {
  requireWhole(n, 'The number of queens', 1, limits.countedQueens);
  return playable('backtrack', n, search.backtrack(n));
}
