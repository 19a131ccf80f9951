import type { Cell } from '../../../core/math/grid.ts';
import { range } from '../../../core/math/range.ts';

/** The diagonal through a cell, wrapped round the edges, from the top row down. It leans right for 1 and left for −1. */
export function brokenDiagonal(n: number, through: Cell, lean: 1 | -1): Cell[] {
  return range(1, n).map((row) => ({ row, column: ((through.column - 1 + lean * (row - through.row) + n) % n) + 1 }));
}
