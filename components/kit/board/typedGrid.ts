import type { Kind } from '../../../src/core/checker.ts';
import { at, type Cell, cellsOf, type Shape } from '../../../src/core/math/grid.ts';
import { range } from '../../../src/core/math/range.ts';
import type { Picture } from '../../../src/features/checker/summarise.ts';

/** What has been typed into the grid editor. Entries outside the shape are kept, in case it grows again. */
export type TypedGrid = Shape & { entries: Record<string, string> };

export const longestSide = 16;

const keyOf = ({ row, column }: Cell): string => `${row} ${column}`;

export function entryAt(sheet: TypedGrid, cell: Cell): string {
  return sheet.entries[keyOf(cell)] ?? '';
}

export function withEntries(sheet: TypedGrid, changes: [Cell, string][]): TypedGrid {
  return {
    ...sheet,
    entries: { ...sheet.entries, ...Object.fromEntries(changes.map(([cell, text]) => [keyOf(cell), text])) },
  };
}

/** A sheet that holds what was read from text, if that is small enough. */
export function sheetOf(picture: Picture): TypedGrid | undefined {
  const { rows, columns } = picture.kind === 'queens' ? picture.placement : picture.grid;
  if (Math.max(rows, columns) > longestSide) return undefined;
  const empty = { rows: picture.kind === 'permutation' ? 1 : rows, columns, entries: {} };
  if (picture.kind === 'queens')
    return withEntries(
      empty,
      picture.placement.queens.map((queen) => [queen, 'Q']),
    );
  const text = (cell: Cell): string => {
    const value = at(picture.grid, picture.kind === 'permutation' ? { ...cell, row: rows } : cell);
    return picture.kind === 'puzzle' && value === 0 ? '' : String(value);
  };
  return withEntries(
    empty,
    cellsOf(empty).map((cell) => [cell, text(cell)]),
  );
}

/** How many more cells must be filled before there is anything to check. */
export function cellsToFill(kind: Kind, sheet: TypedGrid): number {
  const empty = cellsOf(sheet).filter((cell) => entryAt(sheet, cell).trim() === '').length;
  if (kind === 'queens') return Number(empty === sheet.rows * sheet.columns);
  return Math.max(0, kind === 'puzzle' ? empty - 1 : empty);
}

/** The sheet as text for the checker's readers. */
export function textOf(kind: Kind, sheet: TypedGrid): string {
  const gap = kind === 'queens' ? '.' : '_';
  const rowText = (row: number): string =>
    range(1, sheet.columns)
      .map((column) => entryAt(sheet, { row, column }).trim() || gap)
      .join('\t');
  return range(1, sheet.rows).map(rowText).join('\n');
}
