import { same } from '../../permutation/cases/rows.ts';
import { alongLoop, isSolvable, macroEndings, solvedCells } from './boards.ts';

export const slips = ({ cells }, answer) =>
  isSolvable(cells) ? { gaveUpTooSoon: 'unsolvable', notTurnedBack: `${answer} A+2` } : {};

export function candidates({ cells }, answer) {
  const isDone = (row) => same(row, alongLoop(solvedCells(16)).slice(0, 15));
  return [['impossible', !isSolvable(cells)], ...macroEndings(cells, isSolvable(cells) ? answer : '', isDone)];
}
