import { serveJob } from '../../../core/job.ts';
import type { Grid } from '../../../core/math/grid.ts';
import { type Stretch, stretchesOf } from '../math/rows/solveByRows.ts';
import { hasDatabases } from '../math/shortest/databases.ts';
import { type ShortestProgress, solveShortest } from '../math/shortest/solveShortest.ts';

/** Tables may be built in the middle of a search, so the bound reached travels with every report. */
export type SolverProgress = { latest: ShortestProgress; bound?: number };

/** The board's default solution: a shortest one if its shape allows, and otherwise row by row. */
export type SolverResult = { shortest?: string; stretches?: Stretch[] };

serveJob<Grid, SolverProgress, SolverResult>((board, report) => {
  if (!hasDatabases(board)) return { stretches: stretchesOf(board) };
  let bound: number | undefined;
  const shortest = solveShortest(board, (latest) => {
    if (latest.kind === 'search') bound = latest.bound;
    report({ latest, bound });
  });
  return { shortest };
});
