import type { Grid } from '../../../../core/math/grid.ts';
import { checkPuzzle } from '../checkPuzzle.ts';
import { type RowsStep, rowByRow } from './rowByRow.steps.ts';

/** Successive slides with one purpose. */
export type Stretch = Omit<RowsStep, 'direction'> & { moves: string };

/** The row-by-row method's slides, grouped by purpose. */
export function stretchesOf(board: Grid): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { label, tiles, to, direction } of rowByRow(board)) {
    const last = stretches.at(-1);
    if (last?.label === label && last.tiles[0] === tiles[0]) last.moves += direction;
    else stretches.push({ label, tiles, to, moves: direction });
  }
  return stretches;
}

/** The row-by-row method's slides. They solve the board if it is solvable. */
export function solveByRows(board: Grid): string {
  return Array.from(rowByRow(board), ({ direction }) => direction).join('');
}

/** The next slide and its purpose, or nothing if the board is solved or cannot be. */
export function hint(board: Grid): RowsStep | undefined {
  if (!checkPuzzle(board).ok) return undefined;
  const [step] = rowByRow(board);
  return step;
}
