import type { Grid, Shape } from '../../../core/math/grid.ts';
import { range } from '../../../core/math/range.ts';

/** The tiles in reading order, with the blank last. */
export function goal({ rows, columns }: Shape): Grid {
  return { rows, columns, cells: [...range(1, rows * columns - 1), 0] };
}

export function isSolved({ cells }: Grid): boolean {
  for (let tile = 1; tile < cells.length; tile++) if (cells[tile - 1] !== tile) return false;
  return true;
}
