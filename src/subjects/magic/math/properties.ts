import type { Cell, Grid } from '../../../core/math/grid.ts';
import { range } from '../../../core/math/range.ts';

/** Whether all 2n diagonals, broken ones included, have the given sum. */
export function isPandiagonal({ rows: n, cells }: Grid, target: number): boolean {
  for (let start = 0; start < n; start++) {
    let falling = 0;
    let rising = 0;
    for (let row = 0; row < n; row++) {
      falling += cells[row * n + ((start + row) % n)];
      rising += cells[row * n + ((start + n - row) % n)];
    }
    if (falling !== target || rising !== target) return false;
  }
  return true;
}

/** Whether all pairs of cells opposite each other through the centre have one sum. */
export function isAssociative({ cells }: Grid): boolean {
  const last = cells.length - 1;
  for (let index = 1; index <= last / 2; index++) {
    if (cells[index] + cells[last - index] !== cells[0] + cells[last]) return false;
  }
  return true;
}

/** The diagonal through a cell, wrapped round the edges, from the top row down. It leans right for 1 and left for −1. */
export function brokenDiagonal(n: number, through: Cell, lean: 1 | -1): Cell[] {
  return range(1, n).map((row) => ({ row, column: ((through.column - 1 + lean * (row - through.row) + n) % n) + 1 }));
}
