import { expect, test } from 'vitest';
import { hint, solveByRows, stretchesOf } from '../../../../src/subjects/puzzle/math/rows/solveByRows.ts';
import { shuffle } from '../../../../src/subjects/puzzle/math/shuffle.ts';
import { loyd } from '../../../known/puzzle.ts';
import { permutationsOf, upTo } from '../../brute.ts';
import { board, distancesFrom, play, seededRandom, solvedCells } from './boards.ts';

const sides = [2, 3, 4, 5, 6, 7];
const smallShapes = sides.flatMap((rows) => sides.map((columns) => [rows, columns]));

test.each([...smallShapes, [2, 30], [30, 2], [3, 30], [29, 3], [20, 30], [30, 30]])(
  'random %i×%i boards are solved',
  (rows, columns) => {
    const random = seededRandom();
    for (const start of upTo(rows * columns > 50 ? 1 : 10).map(() => shuffle({ rows, columns }, random))) {
      expect(play(start, solveByRows(start))).toEqual(solvedCells(rows, columns));
    }
  },
);

test.each([
  [2, 2],
  [2, 3],
  [3, 2],
])('every %i×%i board ends solved, or with two tiles exchanged if it is unsolvable', (rows, columns) => {
  const solved = solvedCells(rows, columns);
  const solvable = distancesFrom(board(rows, columns, solved));
  for (const cells of permutationsOf(solved)) {
    const start = board(rows, columns, cells);
    const misplaced = play(start, solveByRows(start)).filter((tile, cell) => tile !== solved[cell]);
    expect(misplaced).toEqual(solvable.has(cells.join()) ? [] : [rows * columns - 1, (rows - 1) * columns]);
  }
});

test.each(smallShapes)('hints, asked afresh after each move, play the whole %i×%i solution', (rows, columns) => {
  const random = seededRandom(7);
  for (const start of upTo(rows * columns > 16 ? 1 : 5).map(() => shuffle({ rows, columns }, random))) {
    let now = start;
    for (const move of solveByRows(start)) {
      expect(hint(now).direction).toBe(move);
      now = { ...now, cells: play(now, move) };
    }
    expect(now.cells).toEqual(solvedCells(rows, columns));
    expect(hint(now)).toBeUndefined();
  }
});

test("there is no hint on Loyd's board", () => {
  expect(hint(board(4, 4, loyd.board.flat()))).toBeUndefined();
});

test('each stretch that places or turns tiles leaves them where it says', () => {
  const start = shuffle({ rows: 5, columns: 6 }, seededRandom());
  const stretches = stretchesOf(start);
  expect(stretches.map(({ moves }) => moves).join('')).toBe(solveByRows(start));
  expect(new Set(stretches.map(({ label }) => label))).toEqual(
    new Set(['place', 'park', 'fetch', 'enter', 'turn', 'finish']),
  );
  let { cells } = start;
  for (const { label, tiles, to, moves } of stretches) {
    cells = play({ ...start, cells }, moves);
    if (!['place', 'turn', 'finish'].includes(label)) continue;
    expect(to.map(({ row, column }) => cells[(row - 1) * 6 + column - 1])).toEqual(tiles);
  }
});
