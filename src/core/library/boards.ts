import { goal } from '../../subjects/puzzle/math/goal.ts';
import * as slides from '../../subjects/puzzle/math/slide.ts';
import type { Grid } from '../math/grid.ts';
import { limits } from '../math/limits.ts';
import { requireGrid, requireThat, requireWhole } from './requireThat.ts';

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
