import { expect, test } from 'vitest';
import { checkQueens } from '../../../../src/subjects/queens/math/checkQueens.ts';
import { explicitSolution, product } from '../../../../src/subjects/queens/math/explicitSolution.ts';
import { listSolutions } from '../../../../src/subjects/queens/math/listSolutions.ts';
import { outlineSolution } from '../../../../src/subjects/queens/math/outlineSolution.ts';
import { fromColumns } from '../../../../src/subjects/queens/math/placement.ts';
import { plainStair } from '../../../../src/subjects/queens/math/plainStair.ts';
import { staircase } from '../../../../src/subjects/queens/math/staircase.steps.ts';
import { wrappedAttacks } from '../../../../src/subjects/queens/math/wrappedAttacks.ts';
import { productExample, workingProducts } from '../../../known/queens.ts';
import { attackingPairs, upTo } from '../../brute.ts';

const solutionsOf = (n) => listSolutions({ rows: n, columns: n });

/** Whether the columns, the differences and the sums are each all different, modulo the number given. */
const hasNoRepeat = (columns, modulus = Infinity) =>
  [0, -1, 1].every(
    (slope) =>
      new Set(columns.map((column, row) => (column + slope * row + columns.length) % modulus)).size === columns.length,
  );
const isToroidal = (columns) => hasNoRepeat(columns, columns.length);

test('the explicit solution passes the checker for every order from 4 to 1,000', () => {
  const fails = (n) => !checkQueens(fromColumns(explicitSolution(n), n)).ok;
  expect(upTo(997, 4).filter(fails)).toEqual([]);
});

test('no pair of queens of a small explicit solution attack each other', () => {
  expect(upTo(60, 4).map(explicitSolution).flatMap(attackingPairs)).toEqual([]);
});

test('a staircase can be entered at any row', () => {
  for (const n of upTo(12, 4)) {
    expect(upTo(n).map((row) => staircase(n, row).next().value.column)).toEqual(explicitSolution(n));
  }
});

test('a million queens are placed and checked, and thinned to a few hundred dots', () => {
  const { ok, attacks, dots } = outlineSolution(1_000_000);
  expect({ ok, attacks }).toEqual({ ok: true, attacks: 0 });
  expect(dots.length).toBeGreaterThan(200);
  expect(dots.length).toBeLessThan(600);
  expect(staircase(1_000_000, 600_000).next().value.column).toBe(199_999);
});

test('the plain staircase fails exactly for the remainders 2 and 3, and is toroidal exactly for 1 and 5', () => {
  for (const n of upTo(100)) {
    const works = ![2, 3].includes(n % 6);
    expect(attackingPairs(plainStair(n)).length === 0).toBe(works);
    expect(isToroidal(plainStair(n))).toBe([1, 5].includes(n % 6));
    if (works) expect(explicitSolution(n)).toEqual(plainStair(n));
  }
});

test('a solution has attacks across the seam exactly when it is not toroidal', () => {
  for (const solution of upTo(9).flatMap(solutionsOf)) {
    expect(wrappedAttacks(solution).length === 0).toBe(isToroidal(solution));
  }
});

test('the product of four and five is the known one', () => {
  expect(product(productExample.outer, productExample.inner)).toEqual(productExample.result);
});

test.each(upTo(6, 4))('with an outer order of %i, the product works exactly when the inner is toroidal', (order) => {
  const outers = solutionsOf(order);
  const working = upTo(6, 4).map((innerOrder) =>
    solutionsOf(innerOrder).reduce((pairs, inner) => {
      const good = outers.filter((outer) => hasNoRepeat(product(outer, inner))).length;
      expect(good).toBe(isToroidal(inner) ? outers.length : 0);
      return pairs + good;
    }, 0),
  );
  expect(working).toEqual(workingProducts[order - 4]);
});

test('repeated products place a hundred queens', () => {
  const hundred = product(product(plainStair(4), plainStair(5)), plainStair(5));
  expect(hundred.toSorted((a, b) => a - b)).toEqual(upTo(100));
  expect(attackingPairs(hundred)).toEqual([]);
});
