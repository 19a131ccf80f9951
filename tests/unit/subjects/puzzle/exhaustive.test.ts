import { expect, test } from 'vitest';
import { boardsByDistance } from '../../../../src/subjects/puzzle/math/breadthFirst.ts';
import { checkPuzzle } from '../../../../src/subjects/puzzle/math/checkPuzzle.ts';
import { goal } from '../../../../src/subjects/puzzle/math/goal.ts';
import { conflictsByPairs, heuristics } from '../../../../src/subjects/puzzle/math/shortest/heuristics.ts';
import { solveShortest } from '../../../../src/subjects/puzzle/math/shortest/solveShortest.ts';
import { eightByDistance, eightFarthest } from '../../../known/puzzle.ts';
import { permutationsOf } from '../../brute.ts';
import { board, distancesFrom, play, solvedCells } from './boards.ts';

const layers = boardsByDistance(goal({ rows: 3, columns: 3 }));
const overestimated = (heuristic) =>
  layers.flatMap((layer, distance) => layer.filter((each) => heuristic(each) > distance));

test.each([
  [2, 2],
  [2, 3],
  [3, 2],
  [2, 4],
  [4, 2],
  [3, 3],
])('the rule and the shortest solver agree with exhaustive search on %i×%i', (rows, columns) => {
  const solved = solvedCells(rows, columns);
  const distances = distancesFrom(board(rows, columns, solved));
  const wrong = permutationsOf(solved).filter(
    (cells) => checkPuzzle(board(rows, columns, cells)).ok !== distances.has(cells.join()),
  );
  expect(wrong).toEqual([]);

  const stride = Math.ceil(distances.size / 500);
  for (const [key, distance] of [...distances].filter((_, index) => index % stride === 0)) {
    const start = board(rows, columns, key.split(',').map(Number));
    const moves = solveShortest(start);
    expect([moves.length, play(start, moves)]).toEqual([distance, solved]);
  }
});

test('the 3×3 boards lie at the published distances', () => {
  expect(layers.map(({ length }) => length)).toEqual(eightByDistance);
  expect(layers[31].map(({ cells }) => cells).sort()).toEqual(eightFarthest);
});

test.each(Object.keys(heuristics))('%s overestimates on no 3×3 board', (name) => {
  expect(overestimated(heuristics[name])).toEqual([]);
});

test('counting conflicts by pairs overestimates on seven boards', () => {
  expect(overestimated(conflictsByPairs)).toHaveLength(7);
});
