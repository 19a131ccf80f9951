import { attackingPairs, permutationsOf, upTo } from '../../../brute.ts';

export const slips = ({ n }, answer) => ({
  sharedDiagonal: upTo(n).join(' '),
  sharedColumn: Array(n).fill(2).join(' '),
  sharedRow: 'a1 c1',
  unfinished: answer.split(' ').slice(0, -1).join(' '),
});

export const size = 6;

export function candidates({ n }) {
  const asChess = (columns) => columns.map((column, index) => `${'abcdef'[column - 1]}${n - index}`).join(', ');
  const drawn = (columns) =>
    columns
      .map((column) =>
        upTo(n)
          .map((k) => (k === column ? 'Q' : '.'))
          .join(' '),
      )
      .join('\n');
  return permutationsOf(upTo(n)).flatMap((columns) =>
    [columns.join(' '), asChess(columns), drawn(columns)].map((text) => [text, attackingPairs(columns).length === 0]),
  );
}
