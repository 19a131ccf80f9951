import { requireGrid } from '../../core/library/requireThat.ts';
import type { Grid } from '../../core/math/grid.ts';
import { type Method, solve } from './math/solve.ts';
import { sayDeclined, sayRefused } from './words/solver.ts';

function movesBy(method: Method, board: Grid): string {
  requireGrid(board, 2);
  const solution = solve({ rows: board.rows, columns: board.columns, cells: Array.from(board.cells) }, { method });
  if (solution.kind === 'refused') throw new RangeError(sayRefused(solution.check, board));
  if (solution.kind === 'declined') throw new RangeError(sayDeclined(method, board, solution.instead));
  return solution.moves;
}

/**
 * A shortest solution of a 4×4 board, or of one of up to 12 cells. The blank is 0, and U, D, L and R name the way
 * that it moves. The first call for a shape builds its tables.
 */
export function solveShortest(board: Grid): string {
  return movesBy('shortest', board);
}

/** A solution of any board from 2×2 to 30×30, row by row. */
export function solveByRows(board: Grid): string {
  return movesBy('rows', board);
}

/** A solution of a 4×4 board by the moves A and B along the loop, with tile 1 as the anchor. */
export function solveByLoop(board: Grid): string {
  return movesBy('loop', board);
}
