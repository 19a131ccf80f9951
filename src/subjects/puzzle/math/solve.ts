import type { Grid, Shape } from '../../../core/math/grid.ts';
import { finish } from '../../../core/math/steps.ts';
import { checkPuzzle, type PuzzleCheck } from './checkPuzzle.ts';
import { isSolved } from './goal.ts';
import { longestSide } from './longestSide.ts';
import { loopMethod } from './loop/loopMethod.steps.ts';
import { solveByRows } from './rows/solveByRows.ts';
import { hasDatabases } from './shortest/databases.ts';
import { type ShortestProgress, solveShortest } from './shortest/solveShortest.ts';

/** In order of preference. */
export const methods = ['shortest', 'rows', 'loop'] as const;

export type Method = (typeof methods)[number];

/**
 * `refused`: the tiles are wrong or the board is unsolvable, as `check` says.
 * `declined`: the method does not take this shape. `instead` is the default method there, if any takes it.
 */
export type Solution =
  | { kind: 'solved'; method: Method; moves: string }
  | { kind: 'refused'; check: PuzzleCheck }
  | { kind: 'declined'; method: Method; shape: Shape; instead?: Method };

export type SolveOptions = {
  method?: Method;
  /** For the loop method. */
  anchor?: number;
  /** For the shortest method. */
  onProgress?: (progress: ShortestProgress) => void;
};

const takes: Record<Method, (shape: Shape) => boolean> = {
  shortest: hasDatabases,
  rows: ({ rows, columns }) => Math.min(rows, columns) >= 2 && Math.max(rows, columns) <= longestSide,
  loop: ({ rows, columns }) => rows === 4 && columns === 4,
};

const solvers: Record<Method, (board: Grid, options: SolveOptions) => string> = {
  shortest: (board, { onProgress }) => solveShortest(board, onProgress),
  rows: solveByRows,
  loop: (board, { anchor }) => finish(loopMethod(board, anchor)),
};

/** The methods that take a shape. The first is the default. */
export function methodsFor(shape: Shape): Method[] {
  return methods.filter((method) => takes[method](shape));
}

/** Solves a board, or says at once why not. */
export function solve(board: Grid, options: SolveOptions = {}): Solution {
  const shape = { rows: board.rows, columns: board.columns };
  const instead = methodsFor(shape).at(0);
  const method = options.method ?? instead ?? 'rows';
  // Parity says nothing of a single row or column, which every method declines.
  if (Math.min(shape.rows, shape.columns) >= 2) {
    const check = checkPuzzle(board);
    if (!check.ok) return { kind: 'refused', check };
  }
  if (!takes[method](shape)) return { kind: 'declined', method, shape, instead };
  return { kind: 'solved', method, moves: isSolved(board) ? '' : solvers[method](board, options) };
}
