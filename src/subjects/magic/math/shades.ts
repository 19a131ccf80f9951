import type { Grid } from '../../../core/math/grid.ts';

/**
 * A normal square as a picture, with shades from 0 to 1. Each dot is the average of `block` by `block` cells:
 * showing only one of them would draw stripes that are not in the square.
 */
export function shades({ rows: n, cells }: Grid, block: number): Grid {
  const side = Math.ceil(n / block);
  const dots = new Float64Array(side * side);
  for (let down = 0; down < side; down++) {
    for (let across = 0; across < side; across++) {
      const [top, left] = [down * block, across * block];
      const [bottom, right] = [Math.min(n, top + block), Math.min(n, left + block)];
      let total = 0;
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) total += cells[row * n + column];
      }
      dots[down * side + across] = total / ((bottom - top) * (right - left) * n * n);
    }
  }
  return { rows: side, columns: side, cells: dots };
}
