import type { Cell } from '../../../src/core/math/grid.ts';

/** The side of a cell, in a board's own coordinates. The top left corner of the board is (0, 0). */
export const unit = 40;

export type Point = { x: number; y: number };

/** Rows and columns outside the board, and fractional ones, have centres too. */
export function centreOf({ row, column }: Cell): Point {
  return { x: (column - 0.5) * unit, y: (row - 0.5) * unit };
}

/** A font size at which this many digits fit in a cell. */
export function fontSizeFor(digits: number): number {
  return Math.min(0.5, 1.45 / Math.max(1, digits)) * unit;
}
