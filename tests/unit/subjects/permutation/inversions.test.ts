import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../../src/core/math/steps.ts';
import { countInversions, sign } from '../../../../src/subjects/permutation/math/countInversions.ts';
import { everyPair } from '../../../../src/subjects/permutation/math/everyPair.steps.ts';
import { inversionPairs } from '../../../../src/subjects/permutation/math/inversionPairs.ts';
import { mahonian } from '../../../../src/subjects/permutation/math/mahonian.ts';
import { mergeCount } from '../../../../src/subjects/permutation/math/mergeCount.steps.ts';
import { neighbourSort } from '../../../../src/subjects/permutation/math/neighbourSort.steps.ts';
import { compose, inverse } from '../../../../src/subjects/permutation/math/permutation.ts';
import { examples, mahonianRows } from '../../../known/permutations.ts';
import { inversionsOf, upTo } from '../../brute.ts';
import { anyPermutation, holds, permutationOf } from '../../seeded.ts';

test.each(Object.entries(examples))('%s has the known inversions', (_name, { oneLine, inversions, pairs }) => {
  expect(countInversions(oneLine)).toBe(inversions);
  expect(inversionPairs(oneLine)).toEqual(pairs);
  const stepped = [...everyPair(oneLine)].filter(({ label }) => label === 'inverted');
  expect(stepped.map(({ i, j }) => [i, j])).toEqual(pairs);
});

test('all four ways of counting agree with the definition', () => {
  holds(
    fc.property(anyPermutation(40), (p) => {
      const counts = [countInversions(p), finish(everyPair(p)), finish(neighbourSort(p)), finish(mergeCount(p)).count];
      expect(counts).toEqual(Array(4).fill(inversionsOf(p)));
    }),
  );
});

test('a reversed row of a million has more inversions than 32 bits hold', () => {
  expect(countInversions(upTo(1e6).reverse())).toBe(499_999_500_000);
});

test('signs multiply, and an inverse has as many inversions', () => {
  holds(
    fc.property(permutationOf(9), permutationOf(9), (p, q) => {
      expect(sign(compose(p, q))).toBe(sign(p) * sign(q));
      expect(countInversions(inverse(p))).toBe(inversionsOf(p));
    }),
  );
});

test('the counts by inversions are the published ones', () => {
  expect(upTo(8).map(mahonian)).toEqual(mahonianRows);
});

test('the count takes repeated, negative and far-flung numbers', () => {
  const entries = fc.oneof(
    fc.array(fc.integer({ min: -5, max: 5 })),
    fc.array(fc.integer().map((entry) => 400 * entry)),
  );
  holds(
    fc.property(entries, (row) => {
      const twice = [...row, ...row];
      expect([countInversions(row), countInversions(twice)]).toEqual([inversionsOf(row), inversionsOf(twice)]);
    }),
  );
});
