import type { Grid } from '../../../core/math/grid.ts';
import { blankIndex, type Direction, neighbour } from './slide.ts';

/** The cells on which the blank stands as it plays these moves, numbered from 1 in reading order. */
export function trail(board: Grid, moves: string): number[] {
  const cells = [blankIndex(board)];
  for (const move of moves) cells.push(neighbour(board, cells[cells.length - 1], move as Direction));
  return cells.map((index) => index + 1);
}
