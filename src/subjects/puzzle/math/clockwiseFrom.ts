import { type Grid, toRows } from '../../../core/math/grid.ts';

/** The tiles of a board of two rows, read clockwise round the frame from `first`, without the blank. */
export function clockwiseFrom(board: Grid, first: number): number[] {
  const [top, bottom] = toRows(board);
  const tiles = [...top, ...bottom.toReversed()].filter((tile) => tile !== 0);
  const start = tiles.indexOf(first);
  return [...tiles.slice(start), ...tiles.slice(0, start)];
}
