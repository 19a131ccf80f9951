import type { Grid } from '../../../../core/math/grid.ts';
import { finish } from '../../../../core/math/steps.ts';
import { patternDatabases } from './heuristics.ts';
import { idaStar } from './idaStar.steps.ts';

/** The fewest slides that solve a small solvable board. */
export function distance(board: Grid): number {
  return finish(idaStar(board, patternDatabases)).length;
}
