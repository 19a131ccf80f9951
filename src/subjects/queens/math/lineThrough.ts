import type { Cell } from '../../../core/math/grid.ts';
import type { Direction } from './checkQueens.ts';

/** Two squares share a line of some direction exactly when they get the same number here. */
export const lineThrough: Record<Direction, (cell: Cell) => number> = {
  row: ({ row }) => row,
  column: ({ column }) => column,
  falling: ({ row, column }) => column - row,
  rising: ({ row, column }) => column + row,
};

export function shareLine(a: Cell, b: Cell): boolean {
  const [down, across] = [Math.abs(a.row - b.row), Math.abs(a.column - b.column)];
  return down === 0 || across === 0 || down === across;
}

export const directions = Object.keys(lineThrough) as Direction[];

/** The squares, gathered by the line of this direction on which each lies. */
export function linesOf(cells: Cell[], direction: Direction): Cell[][] {
  const numberOf = lineThrough[direction];
  return [...new Set(cells.map(numberOf))].map((number) => cells.filter((cell) => numberOf(cell) === number));
}
