import { expect, test } from 'vitest';
import { toRows } from '../../../../src/core/math/grid.ts';
import { magicConstant } from '../../../../src/core/math/magicConstant.ts';
import { construct } from '../../../../src/subjects/magic/math/construct.ts';
import { diagonalWalk } from '../../../../src/subjects/magic/math/diagonalWalk.steps.ts';
import { walkEntry } from '../../../../src/subjects/magic/math/digits.ts';
import { expandBlocks } from '../../../../src/subjects/magic/math/expandBlocks.steps.ts';
import { constants, letterLayouts, squares } from '../../../known/magic.ts';
import { isNormalMagic, upTo } from '../../brute.ts';

test.each(Object.keys(squares))('the square of order %s is the known one', (order) => {
  expect(toRows(construct(Number(order)))).toEqual(squares[order]);
  expect(magicConstant(Number(order))).toBe(constants[order]);
});

test('every order from 1 to 200 but 2 gives a normal magic square', () => {
  const failing = upTo(200).filter((n) => n !== 2 && !isNormalMagic(toRows(construct(n))));
  expect(failing).toEqual([]);
});

test.each(Object.keys(letterLayouts))('the letters of order %s are the known ones', (order) => {
  const letters = [...expandBlocks(Number(order))]
    .filter(({ label }) => label === 'expand')
    .map(({ letter }) => letter);
  expect(letters.join('')).toBe(letterLayouts[order].join(''));
});

test('the walk drops exactly after each multiple of n', () => {
  for (const n of [3, 5, 7, 9, 15]) {
    const drops = [...diagonalWalk(n)].filter(({ label }) => label === 'drop').map(({ number }) => number - 1);
    expect(drops).toEqual(upTo(n - 1).map((k) => k * n));
  }
});

test('the formula for one cell agrees with the walk', () => {
  for (const n of [1, 3, 5, 7, 9, 15, 21]) {
    const byFormula = upTo(n).map((row) => upTo(n).map((column) => walkEntry(n, { row, column })));
    expect(byFormula).toEqual(toRows(construct(n)));
  }
});
