import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sign } from '../../../../src/subjects/permutation/math/countInversions.ts';
import { exchangeEntries } from '../../../../src/subjects/permutation/math/exchangeEntries.ts';
import { crossedTwice } from '../../../../src/subjects/permutation/math/inversionPairs.ts';
import { mahonian } from '../../../../src/subjects/permutation/math/mahonian.ts';
import { mergeCount } from '../../../../src/subjects/permutation/math/mergeCount.steps.ts';
import { compose } from '../../../../src/subjects/permutation/math/permutation.ts';
import { inversionsOf, permutationsOf, upTo } from '../../brute.ts';
import { anyPermutation, holds, permutationOf } from '../../seeded.ts';

test('a product loses two inversions for each pair that crosses twice', () => {
  holds(
    fc.property(permutationOf(8, 2), permutationOf(8, 2), (p, q) => {
      expect(inversionsOf(compose(p, q))).toBe(inversionsOf(p) + inversionsOf(q) - 2 * crossedTwice(p, q).length);
    }),
  );
});

test('the transposition (a b) has 2(b − a) − 1 inversions, and changes the sign of any row', () => {
  const pair = fc.subarray(upTo(9, 0), { minLength: 2, maxLength: 2 });
  holds(
    fc.property(permutationOf(9), pair, (p, [a, b]) => {
      const transposition = exchangeEntries(upTo(9), a, b);
      expect(inversionsOf(transposition)).toBe(2 * (b - a) - 1);
      expect(exchangeEntries(p, a, b)).toEqual(compose(p, transposition));
      expect(sign(exchangeEntries(p, a, b))).toBe(-sign(p));
    }),
  );
});

test('a breadth-first search by neighbour swaps reaches each row of six after as many swaps as it has inversions', () => {
  const distances = new Map([[upTo(6).join(), 0]]);
  const queue = [upTo(6)];
  for (const row of queue) {
    for (const next of upTo(5).map((index) => exchangeEntries(row, index - 1, index))) {
      if (distances.has(next.join())) continue;
      distances.set(next.join(), distances.get(row.join()) + 1);
      queue.push(next);
    }
  }
  expect(queue).toHaveLength(720);
  expect([...distances.values()]).toEqual(queue.map(inversionsOf));
});

test.each([2, 3, 4, 5, 6])('half of the permutations of %i things are even', (n) => {
  const all = permutationsOf(upTo(n));
  expect(all.filter((p) => sign(p) === 1)).toHaveLength(all.length / 2);
});

test('the counts by inversions are symmetric, up to the largest plot', () => {
  for (const n of upTo(12)) expect(mahonian(n)).toEqual(mahonian(n).reverse());
});

test('merging takes each card at most ⌈log₂ n⌉ times', () => {
  holds(
    fc.property(anyPermutation(40), (p) => {
      const taken = [...mergeCount(p)].filter(({ label }) => label !== 'merge');
      expect(taken.length).toBeLessThanOrEqual(p.length * Math.ceil(Math.log2(p.length)));
    }),
  );
});
