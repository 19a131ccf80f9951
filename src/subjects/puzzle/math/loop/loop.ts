import type { Grid } from '../../../../core/math/grid.ts';

/**
 * The cell at each of the places 1 to 15 of the 4×4 board's loop, with cells numbered from 1 in reading order.
 * The loop crosses the blank's corner between places 10 and 11. Cell n is the home of tile n, so this is also
 * the solved board's permutation.
 */
export const loopCells: readonly number[] = [1, 2, 3, 4, 8, 7, 6, 10, 11, 12, 15, 14, 13, 9, 5];

/** The tile at each place of the loop. The blank must be home. */
export function loopPermutation(board: Grid): number[] {
  return loopCells.map((cell) => board.cells[cell - 1]);
}

/** The same in S₁₆, with the blank anywhere: the blank is tile 16, and its corner is place 16. */
export function loopPermutationWithBlank(board: Grid): number[] {
  return [...loopPermutation(board), board.cells[15]].map((tile) => tile || 16);
}

/** The board with these tiles along the loop, and the blank home. */
export function boardFromLoop(tiles: readonly number[]): Grid {
  const cells = new Array<number>(16).fill(0);
  loopCells.forEach((cell, index) => {
    cells[cell - 1] = tiles[index];
  });
  return { rows: 4, columns: 4, cells };
}

/** The place of a tile on the loop, from 1. The blank must be home. */
export function placeOf(board: Grid, tile: number): number {
  return loopPermutation(board).indexOf(tile) + 1;
}

/** How many tiles lie between two, going forwards along the loop from the first. 0 means that the second follows. */
export function gap(board: Grid, first: number, second: number): number {
  return (placeOf(board, second) - placeOf(board, first) + 14) % 15;
}

/** The tiles in the solved board's order round the loop, starting from the anchor. */
export function orderFrom(anchor: number): number[] {
  const start = loopCells.indexOf(anchor);
  if (start < 0) throw new RangeError(`The anchor is a tile from 1 to 15, not ${anchor}.`);
  return [...loopCells.slice(start), ...loopCells.slice(0, start)];
}
