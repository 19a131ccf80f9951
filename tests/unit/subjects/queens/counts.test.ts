import { expect, test } from 'vitest';
import { ordersOf } from '../../../../src/subjects/permutation/math/ordersOf.ts';
import { bitSearch } from '../../../../src/subjects/queens/math/bitSearch.ts';
import { classesOf } from '../../../../src/subjects/queens/math/classesOf.ts';
import { countClasses } from '../../../../src/subjects/queens/math/countClasses.ts';
import { countSolutions } from '../../../../src/subjects/queens/math/countSolutions.ts';
import { listSolutions } from '../../../../src/subjects/queens/math/listSolutions.ts';
import { nodesByDepth } from '../../../../src/subjects/queens/math/nodesByDepth.ts';
import { numberOfSolutions } from '../../../../src/subjects/queens/math/numberOfSolutions.ts';
import { fromColumns } from '../../../../src/subjects/queens/math/placement.ts';
import { published } from '../../../../src/subjects/queens/math/published.ts';
import { survey } from '../../../../src/subjects/queens/math/survey.ts';
import { symmetryClass } from '../../../../src/subjects/queens/math/symmetryClass.ts';
import { tally } from '../../../../src/subjects/queens/math/tally.ts';
import { placedOn } from '../../../../src/subjects/queens/math/widened.ts';
import { backtracking8, classes8, classTotals, rectangles, toroidalTotals, totals } from '../../../known/queens.ts';
import { attackingPairs, permutationsOf, upTo } from '../../brute.ts';

const square = (n) => ({ rows: n, columns: n });
const total = (counts) => Object.values(counts).reduce((a, b) => a + b);

test.each(upTo(14))('order %i has the published numbers of solutions and classes', (n) => {
  const solutions = numberOfSolutions(n);
  expect(solutions).toBe(totals[n - 1]);
  expect(total(countClasses(square(n), solutions))).toBe(classTotals[n - 1]);
});

test('order 15, where batches fill many times over, has the published count', () => {
  expect(numberOfSolutions(15)).toBe(Number(published.find(({ n }) => n === 15).solutions));
});

test('the tuned count equals that of the backtracking in the chapter, and of the plain search on rectangles', () => {
  expect(upTo(8).map(numberOfSolutions)).toEqual(upTo(8).map((n) => tally(n).solutions));
  const shapes = upTo(12).flatMap((columns) => upTo(columns).map((rows) => ({ rows, columns })));
  expect(shapes.map((shape) => countSolutions(shape))).toEqual(shapes.map((shape) => bitSearch(shape)));
  expect(countSolutions({ rows: 5, columns: 30 })).toBe(bitSearch({ rows: 5, columns: 30 }));
});

test('the cited table begins with the values that are computed', () => {
  expect(published.map(({ n }) => n)).toEqual(upTo(15, 13));
  expect(published.slice(0, 2).map(({ solutions }) => Number(solutions))).toEqual(totals.slice(12));
  expect(published.slice(0, 2).map(({ classes }) => Number(classes))).toEqual(classTotals.slice(12));
});

test.each(published.slice(2, 6))('the cited solutions for order $n sort into the cited classes', (cited) => {
  expect(total(countClasses(square(cited.n), Number(cited.solutions)))).toBe(Number(cited.classes));
});

test('the torus has the published counts, and lists as many', () => {
  const torus = (n) => ({ ...square(n), torus: true });
  expect(upTo(16).map((n) => countSolutions(torus(n)))).toEqual(toroidalTotals);
  expect(upTo(11).map((n) => listSolutions(torus(n)).length)).toEqual(toroidalTotals.slice(0, 11));
});

test('rectangles have the known counts, whether wide or tall', () => {
  expect(upTo(8).map((rows) => upTo(10).map((columns) => survey({ rows, columns }).total))).toEqual(rectangles);
});

test('counting the classes of a rectangle agrees with sorting its solutions', () => {
  for (const shape of upTo(9).flatMap((columns) => upTo(columns).map((rows) => ({ rows, columns })))) {
    const { solutions, classes } = survey(shape);
    const members = { 1: 0, 2: 0, 4: 0, 8: 0 };
    for (const solution of solutions) members[symmetryClass(placedOn(shape, solution)).members.length]++;
    expect(members).toEqual({ 1: classes[1], 2: 2 * classes[2], 4: 4 * classes[4], 8: 8 * classes[8] });
  }
});

test.each(upTo(7))('the list for order %i is what trying every permutation gives', (n) => {
  const permutations = permutationsOf(upTo(n));
  expect(ordersOf(upTo(n))).toEqual(permutations);
  expect(listSolutions(square(n))).toEqual(permutations.filter((columns) => attackingPairs(columns).length === 0));
});

test('a list that is too long gives way to its first solutions, and progress rises to the whole', () => {
  const shares = [];
  const found = survey({ rows: 7, columns: 16 }, ({ task, share }) => task === 'counting' && shares.push(share));
  expect(found.total).toBeGreaterThan(500_000);
  expect(found.solutions).toHaveLength(100);
  expect(found.solutions.flatMap(attackingPairs)).toEqual([]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(1, 9);
});

test('the 92 fall into the known twelve classes', () => {
  expect(classesOf(8).map((members) => ({ representative: members[0], size: members.length }))).toEqual(classes8);
});

test('classes of two occur for orders 4, 5, 12 and 13, and no other up to 13', () => {
  expect(upTo(13).filter((n) => countClasses(square(n), totals[n - 1])[2] > 0)).toEqual([4, 5, 12, 13]);
  expect(symmetryClass(fromColumns([2, 5, 3, 1, 4])).members).toHaveLength(2);
});

test('the levels of the search tree are the counts for rectangles', () => {
  expect(nodesByDepth(8)).toEqual(backtracking8.perDepth);
});
