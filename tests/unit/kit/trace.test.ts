import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Trace } from '../../../components/kit/player/Trace.ts';
import { holds } from '../seeded.ts';

function* countTo(last) {
  for (let k = 1; k <= last; k++) yield k;
}
const sumsTo = (last) => new Trace(countTo(last), 0, (total, k) => total + k);

test('any order of visits gives the state that running from the start gives', () => {
  holds(
    fc.property(fc.array(fc.integer({ min: -5, max: 1100 })), (visits) => {
      const trace = sumsTo(1000);
      for (const wanted of visits) {
        const position = Math.max(0, Math.min(wanted, 1000));
        expect(trace.at(wanted)).toEqual({
          position,
          state: (position * (position + 1)) / 2,
          step: position || undefined,
        });
      }
    }),
  );
});

test('an endless algorithm is run only as far as it is watched', () => {
  const trace = sumsTo(Infinity);
  expect(trace.at(10).state).toBe(55);
  expect(trace.next(10, (k) => k % 7 === 0)).toBe(14);
  expect([trace.length, trace.complete]).toEqual([14, false]);
});

test('a landmark that never comes leads to the end', () => {
  expect(sumsTo(5).next(0, (k) => k > 9)).toBe(5);
});
