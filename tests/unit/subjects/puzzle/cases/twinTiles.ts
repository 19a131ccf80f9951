import { endings, slidingSlips, solvedCells } from '../boards.ts';
import { same } from '../rows.ts';

export const slips = (_, answer) => slidingSlips(answer);

export function candidates({ board, twin, lost }, answer) {
  const printed = (cells) => cells.map((tile) => (tile === lost ? twin : tile));
  return endings(printed(board.cells), answer, (cells) => same(cells, printed(solvedCells(9))));
}
