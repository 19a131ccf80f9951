import { same, wordsOver } from '../../permutation/cases/rows.ts';
import { afterMacros, everyMacro, flipped, solvedCells } from './boards.ts';

export const slips = ({ cycles }, answer) => ({
  bTurnedTheWrongWay: flipped(answer, 'B'),
  aTurnedTheWrongWay: flipped(answer, 'A'),
  composedInTheOtherOrder:
    cycles.length > 1 && cycles[0].turns !== cycles.at(-1).turns ? answer.split(' ').reverse().join(' ') : undefined,
  notTurnedBack: answer.split(' ').slice(0, -1).join(' '),
});

export const seeds = 2;

export function candidates({ cycles: [{ place, turns }] }) {
  const row = afterMacros(solvedCells(16), []);
  const [x, y, z] = row.slice(place - 1);
  const target = row.toSpliced(place - 1, 3, ...(turns === 1 ? [y, z, x] : [z, x, y]));
  return wordsOver(everyMacro, 3)
    .filter((word) => word.at(-2)?.[0] !== 'A' || word.at(-1)[0] !== 'A')
    .map((word) => [word.join(' '), same(afterMacros(solvedCells(16), word), target)]);
}
