import katex from 'katex';
import { expect, test } from 'vitest';
import { toRows } from '../../../../src/core/math/grid.ts';
import { construct } from '../../../../src/subjects/magic/math/construct.ts';
import { shades } from '../../../../src/subjects/magic/math/shades.ts';
import { timedOrders, timeMethods } from '../../../../src/subjects/magic/math/timeMethods.ts';
import { exportSquare } from '../../../../src/subjects/magic/notation/exportSquare.ts';
import { readSquare } from '../../../../src/subjects/magic/notation/readSquare.ts';
import { upTo } from '../../brute.ts';

test.each(['csv', 'tex'])('a square written as %s is read back unchanged', (format) => {
  for (const n of [1, 3, 4, 12, 33, 102]) {
    expect(toRows(readSquare(exportSquare(construct(n), format)).value)).toEqual(toRows(construct(n)));
  }
});

test('the TeX typesets', () => {
  expect(katex.renderToString(exportSquare(construct(12), 'tex')).match(/<mtr>/g)).toHaveLength(12);
});

test('a dot of the heat map is the average of its cells, at the ragged edges too', () => {
  const square = construct(3);
  expect([...shades(square, 1).cells]).toEqual([...square.cells].map((value) => value / 9));
  expect([...shades(square, 2).cells]).toEqual([17 / 36, 13 / 18, 13 / 18, 2 / 9]);
});

test('the blocks of a doubly even square blend into one tone', () => {
  expect(new Set(shades(construct(48), 4).cells).size).toBe(1);
});

test('the orders of a race are singly even, rise, and end at the largest', () => {
  for (const largest of upTo(487, 25).map((m) => 4 * m + 2)) {
    const orders = timedOrders(largest);
    expect(orders.every((n, index) => n % 4 === 2 && n > (orders[index - 1] ?? 2))).toBe(true);
    expect(orders.at(-1)).toBe(largest);
  }
});

test('a batch of quick runs is timed as the average of one', () => {
  let ticks = 0;
  const { timings } = timeMethods({ largest: 102, rounds: 2 }, () => 5 * ticks++);
  expect(timings.map(({ order }) => order)).toEqual(timedOrders(102));
  expect(new Set(timings.flatMap(({ milliseconds }) => Object.values(milliseconds)))).toEqual(new Set([5]));
});
