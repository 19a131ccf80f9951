import { same } from '../../permutation/cases/rows.ts';
import { endings, slidingSlips, solvedCells } from './boards.ts';

export const slips = (_, answer) => ({ ...slidingSlips(answer), gaveUpTooSoon: 'impossible' });

export function candidates({ board, twin, lost }, answer) {
  const printed = (cells) => cells.map((tile) => (tile === lost ? twin : tile));
  return endings(printed(board.cells), answer, (cells) => same(cells, printed(solvedCells(9))));
}
