import { scaleLinear, scaleLog } from 'd3-scale';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundTicks, scaleOnto } from '../../../components/kit/plot/scales.ts';
import { holds } from '../seeded.ts';

const domains = (least) =>
  fc
    .tuple(fc.integer({ min: least, max: 2000 }), fc.integer({ min: 0, max: 2000 }), fc.integer({ min: -9, max: 12 }))
    .map(([start, length, power]) => [start, start + length].map((end) => Number(`${end}e${power}`)));

test('the ticks of an axis are those that d3 chooses, whichever way it runs', () => {
  holds(
    fc.property(domains(-2000), fc.boolean(), (ends, falling) => {
      const domain = falling ? ends.toReversed() : ends;
      expect(roundTicks(domain)).toEqual(
        scaleLinear()
          .domain(domain)
          .ticks(5)
          .map((tick) => tick + 0),
      );
    }),
    2000,
  );
});

test('a scale puts a value where d3 does, to the hundredth', () => {
  holds(
    fc.property(domains(1), fc.boolean(), fc.integer({ min: 0, max: 10 }), (domain, log, tenths) => {
      const value = domain[0] + ((domain[1] - domain[0]) * tenths) / 10;
      const expected = (log ? scaleLog() : scaleLinear()).domain(domain).range([216, 30])(value);
      expect(Math.abs(scaleOnto([216, 30], { domain, log })(value) - expected)).toBeLessThan(0.0051);
    }),
  );
});
