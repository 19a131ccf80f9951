import { joinTexts } from '../../../../../src/core/exercise/answerText.ts';
import { attackingPairs, permutationsOf, upTo } from '../../../brute.ts';

export function slips({ n, givens }, answer) {
  if (!/\d/.test(answer)) return {};
  const columns = answer.split(' ').map(Number);
  const [a, b] = upTo(n, 0).filter((index) => givens.every(({ row }) => row !== index + 1));
  const exchanged = columns.with(a, columns[b]).with(b, columns[a]);
  const mirrored = columns.map((column) => n + 1 - column);
  return {
    gaveUpTooSoon: 'impossible',
    sharedColumn: columns.with(a, columns[b]).join(' '),
    sharedDiagonal: attackingPairs(exchanged).length > 0 ? exchanged.join(' ') : undefined,
    givenQueenMoved: mirrored.join(' '),
  };
}

export function candidates({ n, givens }) {
  const boards = permutationsOf(upTo(n)).map((columns) => [
    columns.join(' '),
    attackingPairs(columns).length === 0 && givens.every(({ row, column }) => columns[row - 1] === column),
  ]);
  return [...boards, ['It can’t be done.', boards.every(([, isValid]) => !isValid)]];
}

export function homeworkSlips({ n, givens }, answer) {
  const isSafe = (row, column) =>
    givens.every((queen) => {
      const [down, across] = [Math.abs(queen.row - row), Math.abs(queen.column - column)];
      return down > 0 && across > 0 && down !== across;
    });
  const safe = upTo(n).flatMap((row) => upTo(n).filter((column) => isSafe(row, column))).length;
  const claim = (count) => joinTexts(['', 'impossible', `${count}`]);
  return { wrongCount: claim(safe + 1), gaveUpTooSoon: /\d/.test(answer.split('\n')[0]) ? claim(safe) : undefined };
}
