import { type Grid, toRows } from '../../../core/math/grid.ts';

/** A puzzle on one line, with its rows parted by slashes. */
export function boardLine(board: Grid): string {
  return toRows(board)
    .map((row) => row.map((tile) => tile || '_').join(' '))
    .join(' / ');
}
