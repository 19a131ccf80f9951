import { expect, test } from 'vitest';
import { finish } from '../../../../src/core/math/steps.ts';
import * as library from '../../../../src/index.ts';
import { attackingPairs, inversionsOf, isNormalMagic, permutationsOf, upTo } from '../../brute.ts';

const { allPermutations, allQueens, draw, fromCycles, goalBoard, legalMoves, slide, toCycles, toRows } = library;

test('the lists agree with brute force', () => {
  for (const n of upTo(6)) {
    const rows = permutationsOf(upTo(n)).sort();
    expect(allPermutations(n)).toEqual(rows);
    expect(allQueens(n)).toEqual(rows.filter((row) => attackingPairs(row).length === 0));
  }
  expect([library.range(2, 4), library.range(1, 0)]).toEqual([[2, 3, 4], []]);
});

test('cycles go there and back, and the rightmost acts first', () => {
  for (const row of permutationsOf(upTo(5))) expect(fromCycles(toCycles(row), 5)).toEqual(row);
  expect(
    fromCycles(
      [
        [1, 2],
        [2, 3],
      ],
      3,
    ),
  ).toEqual([2, 3, 1]);
});

test('the blank moves as its letters say', () => {
  const board = slide(goalBoard(2, 3), 'UL');
  expect(toRows(board)).toEqual([
    [1, 0, 2],
    [4, 5, 3],
  ]);
  expect(legalMoves(board)).toEqual(['L', 'R', 'D']);
});

test('the algorithms give their results', () => {
  for (const steps of [library.diagonalWalk(5), library.fillMarkSwap(8), library.expandBlocks(10)]) {
    expect(isNormalMagic(toRows(finish(steps)))).toBe(true);
  }
  expect(finish(library.neighbourSort([3, 2, 5, 4, 1]))).toBe(inversionsOf([3, 2, 5, 4, 1]));
  const solutions = [...library.backtrack(6)].filter(({ label }) => label === 'solution');
  expect(solutions.map(({ queens }) => queens)).toEqual(allQueens(6));
});

test('a picture is a copy, and marks count from 1', () => {
  const rows = [
    [1, 2],
    [3, 4],
  ];
  const picture = draw.grid(rows, (_, row, column) => row === 2 && column === 1);
  rows[0][0] = 9;
  expect(picture).toEqual({
    drawing: 'grid',
    rows: [
      [1, 2],
      [3, 4],
    ],
    marked: [2],
  });
});

test.each([
  [() => library.diagonalWalk(4), 'odd order'],
  [() => allPermutations(10), 'from 1 to 9'],
  [() => fromCycles([[1, 1]], 3), 'once'],
  [() => slide(goalBoard(2, 2), 'R'), 'cannot be played'],
  [() => draw.square([[1, 2]]), 'as many rows as columns'],
  [() => draw.grid([[1], [undefined]]), 'found undefined'],
  [() => draw.grid(library.magicSquare(33)), 'at most 32'],
  [() => draw.queens([1, 5]), 'off the board'],
  [() => draw.permutation([1, 1]), 'once'],
  [() => draw.plot([1, Infinity]), 'cannot be drawn'],
  [() => draw.plot([0, 1], { log: true }), 'above 0'],
])('%s is refused with its reason', (call, reason) => {
  expect(call).toThrow(reason);
});
