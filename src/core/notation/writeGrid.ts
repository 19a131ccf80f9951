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
