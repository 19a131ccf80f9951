import { expect, test } from 'vitest';
import { checkPermutation } from '../../../../src/subjects/permutation/math/checkPermutation.ts';
import { inversionsOf, permutationsOf, through, upTo } from '../../brute.ts';

const ofRow = (outputs) => checkPermutation({ notation: 'oneLine', outputs });
const ofCycles = (cycles) => checkPermutation({ notation: 'cycles', cycles });

test.each([1, 0, -2, 7])('the facts of each permutation of five numbers from %i meet their definitions', (first) => {
  const run = upTo(5, first);
  for (const p of permutationsOf(run)) {
    const { inversions, sign, inverse, cycles, order } = ofRow(p).facts;
    expect(inversions).toBe(inversionsOf(p));
    expect(sign).toBe((-1) ** (cycles.flat().length - cycles.length));
    expect(p.map((image) => inverse[image - first])).toEqual(run);
    expect(run.map((x) => through(cycles, x))).toEqual(p);
    let times = 1n;
    for (let power = p; power.join() !== run.join(); times++) power = power.map((x) => p[x - first]);
    expect(order).toBe(times);
  }
});

test('overlapping cycles act from right to left', () => {
  for (const [a, b, c, d] of permutationsOf(upTo(4))) {
    const cycles = [
      [1, 4, 2],
      [a, b, c],
      [d, b],
    ];
    expect(ofCycles(cycles).facts.oneLine).toEqual(upTo(4).map((x) => through(cycles, x)));
  }
});

test('an order past 2⁵³ is exact', () => {
  const primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
  const unused = upTo(381);
  expect(ofCycles(primes.map((prime) => unused.splice(0, prime))).facts.order).toBe(32589158477190044730n);
});

test('what is not a permutation gets its faults and no facts', () => {
  expect(ofRow([1, 2, 2, 4])).toEqual({
    ok: false,
    omitted: 0,
    findings: [
      { kind: 'repeated', value: 2, count: 2, places: [2, 3] },
      { kind: 'missing', value: 3 },
    ],
  });
  expect(ofRow([5, 6, 70, 8]).findings).toMatchObject([{ kind: 'outOfRange', value: 70 }, { value: 7 }]);
  expect(
    ofCycles([
      [1, 2],
      [3, 4, 3],
    ]).findings,
  ).toEqual([{ kind: 'repeatedInCycle', value: 3, cycle: 2 }]);
  const { findings } = checkPermutation({ notation: 'twoLine', inputs: [1, 2, 3], outputs: [2, 3, 4] });
  expect(findings).toMatchObject([
    { value: 4, row: 'bottom' },
    { kind: 'missing', value: 1, row: 'bottom' },
  ]);
});
