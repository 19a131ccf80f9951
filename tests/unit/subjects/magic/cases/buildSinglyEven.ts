import { squares } from '../../../../known/magic.ts';
import { exchanging, mapped, neighboursOf, rowsOf } from './squares.ts';

export function slips({ order }, answer) {
  const rows = rowsOf(answer);
  const centre = order / 2 - 1;
  return {
    'Missed the central exchange': exchanging(answer, rows[centre][centre], rows[centre][centre + 1]),
    'Wrong letter': exchanging(answer, rows[0][0], rows[0][1]),
    'Wrong pattern': exchanging(answer, rows[0][0], rows[1][0]),
    'Wrong numbers in a block': mapped(answer, (value) => value + 4),
  };
}

export const candidates = ({ first }) => neighboursOf(squares[6], first);

export const seeds = 2;
