import { exchanging, mapped, neighboursOf, rowsOf, written } from './squares.ts';

export function slips({ order, first }, answer) {
  const upTo = (last) => mapped(answer, (value) => (value <= last ? value : 0));
  return {
    'Began at 1': first > 1 ? mapped(answer, (value) => value - first + 1) : undefined,
    'Wrong start': written(rowsOf(answer).reverse()),
    'Wrong wrap': written(rowsOf(answer).map((row) => row.reverse())),
    'Missed drop': exchanging(answer, first + order, first + order + 1),
    'Dropped too soon': written(
      rowsOf(upTo(first)).map((row, r) => (r === 1 ? row.with((order - 1) / 2, first + 1) : row)),
    ),
    'Wrong number': mapped(answer, (value) => (value === first + 4 ? 999 : value)),
    Unfinished: upTo(first + 3),
  };
}

const loShu = [
  [8, 1, 6],
  [3, 5, 7],
  [4, 9, 2],
];

export const candidates = ({ first }) => neighboursOf(loShu, first);
