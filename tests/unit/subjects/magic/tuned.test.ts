import { expect, test } from 'vitest';
import { toRows } from '../../../../src/core/math/grid.ts';
import { finish } from '../../../../src/core/math/steps.ts';
import { checkMagic } from '../../../../src/subjects/magic/math/checkMagic.ts';
import { construct } from '../../../../src/subjects/magic/math/construct.ts';
import { diagonalWalk } from '../../../../src/subjects/magic/math/diagonalWalk.steps.ts';
import { expandBlocks } from '../../../../src/subjects/magic/math/expandBlocks.steps.ts';
import { fillMarkSwap } from '../../../../src/subjects/magic/math/fillMarkSwap.steps.ts';
import { matlabSquare } from '../../../../src/subjects/magic/math/matlabSquare.ts';
import { quadrants } from '../../../../src/subjects/magic/math/quadrants.steps.ts';
import { matlabSquares, squares } from '../../../known/magic.ts';
import { isNormalMagic, upTo } from '../../brute.ts';

const orders = upTo(110).filter((n) => n !== 2);

test.each([
  ['the walk', diagonalWalk, construct, (n) => n % 2 === 1],
  ['fill, mark and swap', fillMarkSwap, construct, (n) => n % 4 === 0],
  ['the blocks', expandBlocks, construct, (n) => n % 4 === 2],
  ['the quadrants', quadrants, matlabSquare, (n) => n % 4 === 2],
])('the tuned version of %s equals the teaching one', (_name, teaching, tuned, applies) => {
  const differing = orders.filter(applies).filter((n) => tuned(n).cells.join() !== finish(teaching(n)).cells.join());
  expect(differing).toEqual([]);
});

test("Matlab's method gives the known squares", () => {
  for (const [order, rows] of Object.entries(matlabSquares)) expect(toRows(matlabSquare(Number(order)))).toEqual(rows);
  for (const order of [3, 5, 7]) expect(toRows(matlabSquare(order))).toEqual(squares[order]);
});

test("Matlab's method gives a normal magic square of every order to 110 but 2", () => {
  expect(orders.filter((n) => !isNormalMagic(toRows(matlabSquare(n))))).toEqual([]);
});

test('the largest squares of each kind are magic', () => {
  const largest = [construct(2046), construct(2047), construct(2048), matlabSquare(2046)];
  expect(largest.map((square) => checkMagic(square).ok)).toEqual([true, true, true, true]);
});
