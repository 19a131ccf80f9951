import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countBits } from '../../../src/core/math/bits.ts';
import { holds } from '../seeded.ts';

test('countBits counts the ones of any 32-bit integer', () => {
  const ones = (set) => (set >>> 0).toString(2).replaceAll('0', '').length;
  for (const set of [0, -1, -(2 ** 31)]) expect(countBits(set)).toBe(ones(set));
  holds(fc.property(fc.integer(), (set) => void expect(countBits(set)).toBe(ones(set))));
});
