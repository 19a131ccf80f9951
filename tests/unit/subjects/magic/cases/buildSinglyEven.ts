import { squares } from '../../../../known/magic.ts';
import { exchanging, mapped, neighboursOf, rowsOf } from './squares.ts';

export function slips({ order }, answer) {
  const rows = rowsOf(answer);
  const centre = order / 2 - 1;
  return {
    missedTheCentralExchange: exchanging(answer, rows[centre][centre], rows[centre][centre + 1]),
    wrongLetter: exchanging(answer, rows[0][0], rows[0][1]),
    wrongPattern: exchanging(answer, rows[0][0], rows[1][0]),
    wrongNumbersInABlock: mapped(answer, (value) => value + 4),
  };
}

export const candidates = ({ first }) => neighboursOf(squares[6], first);

export const seeds = 2;
