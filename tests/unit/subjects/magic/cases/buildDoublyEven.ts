import { mapped, neighboursOf } from './squares.ts';

export function slips({ order, first }, answer) {
  const second = (number) => mapped(answer, (value, r, c) => (r === 0 && c === 1 ? number : value));
  return {
    missedExchange: mapped(answer, (_, r, c) => first + r * order + c),
    exchangedAMarkedCell: mapped(answer, (value) => 2 * first + order ** 2 - 1 - value),
    wrongPartner: second(first + order - 2),
    wrongNumber: second(999),
  };
}

const byHand = [
  [1, 15, 14, 4],
  [12, 6, 7, 9],
  [8, 10, 11, 5],
  [13, 3, 2, 16],
];

export const candidates = ({ first }) => neighboursOf(byHand, first);
