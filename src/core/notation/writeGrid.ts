import type { Placement } from '../../subjects/queens/math/placement.ts';
import { type Grid, toRows } from '../math/grid.ts';

/** Rows of cells as lines, with every cell as wide as the widest. */
export function writeRows(rows: string[][]): string {
  const width = rows.flat().reduce((widest, { length }) => Math.max(widest, length), 0);
  return rows.map((cells) => cells.map((cell) => cell.padStart(width)).join(' ')).join('\n');
}

/** A grid as text that its reader takes back. `blank` is written for 0. */
export function writeGrid(grid: Grid, blank = '0'): string {
  return writeRows(toRows(grid).map((row) => row.map((value) => (value === 0 ? blank : String(value)))));
}

/** A puzzle on one line, with its rows parted by slashes. */
export function boardLine(board: Grid): string {
  return toRows(board)
    .map((row) => row.map((tile) => tile || '_').join(' '))
    .join(' / ');
}

/** A board with Q for each queen that stands on it, and a dot for each empty square. */
export function writeBoard({ rows, columns, queens }: Placement): string {
  const board = Array.from({ length: rows }, () => new Array<string>(columns).fill('.'));
  for (const { row, column } of queens) if (board[row - 1]?.[column - 1]) board[row - 1][column - 1] = 'Q';
  return writeRows(board);
}
