import { at, type Cell, type Grid } from './grid.ts';
import { range } from './range.ts';

/** The main diagonal starts at the top left, and the anti-diagonal at the top right. */
export type Line = { kind: 'row' | 'column'; number: number } | { kind: 'mainDiagonal' | 'antiDiagonal' };

/** The 2n + 2 lines whose sums must agree: rows, columns, then the two diagonals. */
export function linesOf(order: number): Line[] {
  return [
    ...range(1, order).map((number): Line => ({ kind: 'row', number })),
    ...range(1, order).map((number): Line => ({ kind: 'column', number })),
    { kind: 'mainDiagonal' },
    { kind: 'antiDiagonal' },
  ];
}

function cellOnLine(line: Line, order: number, place: number): Cell {
  if (line.kind === 'row') return { row: line.number, column: place };
  if (line.kind === 'column') return { row: place, column: line.number };
  return { row: place, column: line.kind === 'mainDiagonal' ? place : order + 1 - place };
}

export function cellsOnLine(line: Line, order: number): Cell[] {
  return range(1, order).map((place) => cellOnLine(line, order, place));
}

export function isOnLine(line: Line, order: number, { row, column }: Cell): boolean {
  if (line.kind === 'row') return row === line.number;
  return cellOnLine(line, order, row).column === column;
}

export function lineSum(square: Grid, line: Line): number {
  let total = 0;
  for (let place = 1; place <= square.rows; place++) total += at(square, cellOnLine(line, square.rows, place));
  return total;
}
