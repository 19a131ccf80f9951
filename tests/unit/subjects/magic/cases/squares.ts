import { folded, isNormalMagic, permutationsOf, upTo } from '../../../brute.ts';

export const rowsOf = (answer) => answer.split('\n').map((line) => line.trim().split(/ +/).map(Number));

export const written = (rows) => rows.map((row) => row.join(' ')).join('\n');

export const mapped = (answer, change) =>
  written(rowsOf(answer).map((row, r) => row.map((value, c) => change(value, r, c))));

/** The square with two of its numbers exchanged. */
export const exchanging = (answer, a, b) => mapped(answer, (value) => (value === a ? b : value === b ? a : value));

/** Every arrangement of 1 to 9 whose rows sum to 15: the others are too many to read, and fail on a row. */
export function nearlyMagic() {
  const total = (cells, row) => cells[3 * row] + cells[3 * row + 1] + cells[3 * row + 2];
  return permutationsOf(upTo(9))
    .filter((cells, index) => index % 500 === 0 || (total(cells, 0) === 15 && total(cells, 1) === 15))
    .map((cells) => folded(cells))
    .map((rows) => [written(rows), isNormalMagic(rows)]);
}

/** A construction has one answer: the published square, among its neighbours by one exchange. */
export function neighboursOf(published, first) {
  const answer = mapped(written(published), (value) => value + first - 1);
  const numbers = upTo(published.length ** 2, first);
  return [
    [answer, true],
    ...numbers.flatMap((a) => numbers.filter((b) => b > a).map((b) => [exchanging(answer, a, b), false])),
  ];
}
