import * as grids from '../math/grid.ts';
import { requireGrid, requireThat } from './requireThat.ts';

/** A grid from its rows. */
export function fromRows(rows: number[][]): grids.Grid {
  requireThat(
    rows.length > 0 && rows.every((row) => Array.isArray(row) && row.length === rows[0].length),
    'A grid needs one or more rows, all of one length.',
  );
  const grid = grids.fromRows(rows);
  requireGrid(grid, 1);
  return grid;
}

/** The rows of a grid, as plain arrays. */
export function toRows(grid: grids.Grid): number[][] {
  requireGrid(grid, 1);
  return grids.toRows(grid);
}
