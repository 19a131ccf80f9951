import { type Check, said } from '../../core/library/checks.ts';
import { requireGrid, requireThat, requireWhole } from '../../core/library/requireThat.ts';
import type { Grid } from '../../core/math/grid.ts';
import { limits } from '../../core/math/limits.ts';
import * as puzzle from './math/checkPuzzle.ts';
import { goal } from './math/goal.ts';
import * as slides from './math/slide.ts';
import { type Method, solve } from './math/solve.ts';
import { sayPuzzleFinding } from './words/check.ts';
import { sayDeclined, sayRefused } from './words/solver.ts';

/** The solved puzzle: its tiles in reading order, and the blank, 0, last. */
export function goalBoard(rows: number, columns: number): Grid {
  requireWhole(rows, 'The number of rows', 2, limits.order);
  requireWhole(columns, 'The number of columns', 2, limits.order);
  return goal({ rows, columns });
}

function requireBoard(board: Grid): void {
  requireGrid(board, 2);
  requireThat(slides.blankIndex(board) >= 0, 'A puzzle has a blank, which is written 0.');
}

/** The ways in which the blank can move, from among U, L, R and D. */
export function legalMoves(board: Grid): string[] {
  requireBoard(board);
  return slides.directions.filter((direction) => slides.neighbour(board, slides.blankIndex(board), direction) >= 0);
}

/** A new board, after the blank has made these moves, such as "ULDR". Throws if one cannot be played. */
export function slide(board: Grid, moves: string): Grid {
  requireBoard(board);
  if (typeof moves !== 'string') throw new TypeError('Moves are a string of the letters U, D, L and R.');
  return slides.replay(board, moves);
}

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

/** Whether slides can put the board in reading order with the blank last. The blank is 0. */
export function checkPuzzle(board: Grid): Check<puzzle.PuzzleFinding> {
  requireGrid(board, 2);
  return said(puzzle.checkPuzzle(board), sayPuzzleFinding);
}
