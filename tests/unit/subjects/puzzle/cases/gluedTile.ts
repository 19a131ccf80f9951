import { upTo } from '../../../brute.ts';
import { same } from '../../permutation/cases/rows.ts';
import { endings, isSolvable, played, slidingSlips, solvedCells } from './boards.ts';

export const slips = (_, answer) => ({ ...slidingSlips(answer), movedTheGluedTile: 'UUULLL' });

export const seeds = 12;

export function candidates({ board, twin, lost }, answer) {
  const printed = (cells) => cells.map((tile) => (tile === lost ? twin : tile));
  if (twin === 1 && !isSolvable(board.cells))
    return [
      ['No.', true],
      ['yes', false],
      ['LURD', false],
    ];
  const spared = (letters) => upTo(letters.length).every((k) => played(board.cells, letters.slice(0, k))[0] !== 0);
  const isDone = (cells, letters) => same(cells, printed(solvedCells(16))) && spared(letters);
  return [['No.', false], ...endings(printed(board.cells), answer, isDone)];
}
