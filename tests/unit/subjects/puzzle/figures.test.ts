import { expect, test } from 'vitest';
import { boardText, exactly, puzzleField } from '../../../../components/subjects/puzzle/puzzleField.ts';
import { nearestPush, push } from '../../../../src/subjects/puzzle/math/push.ts';
import { distance } from '../../../../src/subjects/puzzle/math/shortest/distance.ts';
import { standings } from '../../../../src/subjects/puzzle/math/shortest/standings.ts';
import { survey } from '../../../../src/subjects/puzzle/math/shortest/survey.ts';
import { shuffle } from '../../../../src/subjects/puzzle/math/shuffle.ts';
import { trail } from '../../../../src/subjects/puzzle/math/trail.ts';
import { eightFarthest } from '../../../known/puzzle.ts';
import { board, distancesFrom, play, seededRandom, solvedCells } from './boards.ts';

test('a push moves a whole line of tiles, and only towards a blank', () => {
  const start = board(3, 3, solvedCells(3, 3));
  expect(play(start, nearestPush(start, 2))).toEqual([1, 2, 0, 4, 5, 3, 7, 8, 6]);
  expect(play(start, push(start, 6, 'R'))).toEqual([1, 2, 3, 4, 5, 6, 0, 7, 8]);
  expect([push(start, 6, 'L'), nearestPush(start, 4), nearestPush(start, 8)]).toEqual([[], [], []]);
  const two = board(1, 4, [0, 1, 2, 0]);
  expect(play(two, nearestPush(two, 2))).toEqual([0, 1, 0, 2]);
});

test('the field reads back every shuffled board that it writes', () => {
  const random = seededRandom();
  for (const rows of [2, 3, 4, 5, 30]) {
    for (const columns of [2, 3, 4, 5, 30]) {
      for (let deal = 0; deal < (rows * columns <= 12 ? 200 : 5); deal++) {
        const value = shuffle({ rows, columns }, random);
        expect(puzzleField().read(boardText(value))).toEqual({ ok: true, value, said: [] });
      }
    }
  }
});

test('the field names the cause of a refusal', () => {
  const { read } = puzzleField({ sizes: exactly(2, 2), solvable: true });
  expect(read('1 2 3 / 4 5 _').message).toMatch(/is 2×3/);
  expect(read('2 1 / 3 _').message).toMatch(/Not solvable/);
  expect(read('1 1 / 3 _').message).toMatch(/1 appears twice/);
});

test('distances and races agree with breadth-first search', () => {
  for (const [cells, expected] of distancesFrom(board(2, 3, solvedCells(2, 3)))) {
    const start = board(2, 3, cells.split(',').map(Number));
    expect([distance(start), ...standings(start).map(({ moves }) => moves.length)]).toEqual(Array(4).fill(expected));
  }
  expect(eightFarthest.map((cells) => distance(board(3, 3, cells)))).toEqual([31, 31]);
});

test('a survey averages the estimates and lists those that are too high', () => {
  const [a, b] = [board(1, 1, [2]), board(1, 1, [1])];
  expect(survey([[], [a, b]], ({ cells }) => cells[0])).toEqual({
    mean: 1.5,
    overestimates: [{ board: a, distance: 1, estimate: 2 }],
  });
});

test('the lap of the 5×5 frame passes once through every cell but the first', () => {
  const cells = trail(board(5, 5, solvedCells(5, 5)), 'LLLLUUURURRRDDLULDLDRRRD');
  expect(cells.slice(1).toSorted((a, b) => a - b)).toEqual([...solvedCells(5, 5).slice(1, -1), 25]);
  expect(cells.at(-1)).toBe(25);
});
