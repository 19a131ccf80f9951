import { type Cell, cellsOf, type Shape } from '../../../src/core/math/grid.ts';
import { range } from '../../../src/core/math/range.ts';
import { writeRows } from '../../../src/core/notation/writeGrid.ts';

/** What has been typed into the grid editor. Entries outside the shape are kept, in case it grows again. */
export type TypedGrid = Shape & { entries: Record<string, string> };

export const longestSide = 16;

const keyOf = ({ row, column }: Cell): string => `${row} ${column}`;

export function entryAt(grid: TypedGrid, cell: Cell): string {
  return grid.entries[keyOf(cell)] ?? '';
}

export function withEntries(grid: TypedGrid, changes: [Cell, string][]): TypedGrid {
  return {
    ...grid,
    entries: { ...grid.entries, ...Object.fromEntries(changes.map(([cell, text]) => [keyOf(cell), text])) },
  };
}

/** A grid that holds these rows, if they fit. */
export function typedGridOf(rows: string[][]): TypedGrid | undefined {
  const empty = { rows: rows.length, columns: rows[0].length, entries: {} };
  if (Math.max(empty.rows, empty.columns) > longestSide) return undefined;
  const entries = cellsOf(empty).map((cell): [Cell, string] => [cell, rows[cell.row - 1][cell.column - 1]]);
  return withEntries(
    empty,
    entries.filter(([, text]) => text !== ''),
  );
}

export function emptyCells(grid: TypedGrid): number {
  return cellsOf(grid).filter((cell) => entryAt(grid, cell).trim() === '').length;
}

/** The grid as text for the checker's readers. With nothing in it, it is no text. */
export function textOf(grid: TypedGrid, gap = '_'): string {
  if (emptyCells(grid) === grid.rows * grid.columns) return '';
  const rowOf = (row: number): string[] =>
    range(1, grid.columns).map((column) => entryAt(grid, { row, column }).trim() || gap);
  return writeRows(range(1, grid.rows).map(rowOf));
}

/** Text that is laid out in rows of one length, whatever its entries are. */
export function gridOfText(text: string, gap = '_'): TypedGrid | undefined {
  const rows = text
    .trim()
    .split(/\s*\n\s*/, longestSide + 1)
    .map((line) => line.split(/[\s,;]+/, longestSide + 1));
  const isEven = rows[0].length > 1 && rows.every(({ length }) => length === rows[0].length);
  return isEven ? typedGridOf(rows.map((row) => row.map((entry) => (entry === gap ? '' : entry)))) : undefined;
}
