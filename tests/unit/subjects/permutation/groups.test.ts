import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compose, inverse, onOneRun, placesOf } from '../../../../src/subjects/permutation/math/permutation.ts';
import { productOfTurns, totalAngle } from '../../../../src/subjects/permutation/math/turns.ts';
import { upTo } from '../../brute.ts';
import { holds, permutationOf } from '../../seeded.ts';

const threeOnOneRun = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 0, max: 3 }))
  .chain(([n, first]) => fc.tuple(...upTo(3).map(() => permutationOf(n, first))));

test('permutations obey the four laws of a group, and a product is undone from its end', () => {
  holds(
    fc.property(threeOnOneRun, ([p, q, t]) => {
      const e = placesOf(p);
      expect(compose(p, q).sort((a, b) => a - b)).toEqual(e);
      expect(compose(compose(p, q), t)).toEqual(compose(p, compose(q, t)));
      expect([compose(e, p), compose(p, e)]).toEqual([p, p]);
      expect([compose(inverse(p), p), compose(p, inverse(p))]).toEqual([e, e]);
      expect(inverse(compose(p, q))).toEqual(compose(inverse(q), inverse(p)));
    }),
  );
});

test('swaps of neighbours compose from right to left', () => {
  const [m1, m2, m3] = ['21345', '13245', '12435'].map((digits) => [...digits].map(Number));
  expect(compose(m2, m1).join('')).toBe('31245');
  expect(compose(m1, m2).join('')).toBe('23145');
  expect(inverse(compose(m1, compose(m2, m3))).join('')).toBe('41235');
});

test('the turns have the published table, and three b’s and two c’s make b', () => {
  const table = [...'abc'].map((x) => [...'abc'].map((y) => productOfTurns([x, y])).join(''));
  expect(table).toEqual(['abc', 'bca', 'cab']);
  expect([totalAngle([...'bbbcc']), productOfTurns([...'bbbcc']), productOfTurns([])]).toEqual([840, 'b', 'a']);
});

test('permutations of different runs are widened by fixed points', () => {
  expect(onOneRun([2, 1], [5, 4])).toEqual([
    [2, 1, 3, 4, 5],
    [1, 2, 3, 5, 4],
  ]);
});
