import * as v from 'valibot';
import { isRun } from '../../../core/math/census.ts';
import type { Grid } from '../../../core/math/grid.ts';
import * as draw from '../../../core/picture/draw.ts';
import type { Picture } from '../../../core/picture/picture.ts';
import { pictureSchema } from '../../../core/picture/schema.ts';

/** A grid says nothing of its purpose, but only a puzzle holds each number from 0 once. */
function drawGrid(grid: Grid): Picture {
  if (grid.cells.length > 1 && isRun(grid.cells, 0)) return draw.puzzle(grid);
  return grid.rows === grid.columns ? draw.square(grid) : draw.grid(grid);
}

/** The drawing of a picture or a grid. Anything else, and a grid too large to draw, has none. */
export function pictureOf(value: unknown): Picture | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if ('drawing' in value) return v.is(pictureSchema, value) ? (value as Picture) : undefined;
  if (!('rows' in value && 'columns' in value && 'cells' in value)) return undefined;
  try {
    return drawGrid(value as Grid);
  } catch {
    return undefined;
  }
}
