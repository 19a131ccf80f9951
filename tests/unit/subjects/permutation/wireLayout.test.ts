import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { wireLayout } from '../../../../components/subjects/permutation/wireLayout.ts';
import { inversionsOf, permutationsOf, upTo } from '../../brute.ts';
import { anyPermutation, holds } from '../../seeded.ts';

const aspect = 4;

function expectTrueDrawing(p) {
  const { wires, crossings } = wireLayout(p, aspect);
  expect(crossings).toHaveLength(inversionsOf(p));
  expect(wires.map((wire) => [wire[0].x + 1, wire.at(-1).x + 1])).toEqual(p.map((end, index) => [index + 1, end]));

  const faults = [];
  for (const right of p.keys()) {
    for (let left = 0; left < right; left++) {
      const sides = wires[left].map(({ x }, k) => x < wires[right][k].x);
      const changes = [...sides.keys()].filter((k) => k > 0 && sides[k] !== sides[k - 1]);
      const dot = crossings.find((crossing) => crossing.left === left && crossing.right === right);
      const isOnChange = (k) => wires[left][k - 1].y - 1e-9 <= dot.y && dot.y <= wires[left][k].y + 1e-9;
      if (changes.length !== Number(p[left] > p[right]) || !changes.every(isOnChange)) faults.push([left, right]);
    }
  }
  expect(faults).toEqual([]);

  const gaps = crossings.flatMap((a, k) =>
    crossings.slice(k + 1).map((b) => Math.hypot(a.x - b.x, (a.y - b.y) * aspect)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(0.07);
}

test('two wires cross once, at their dot, if they are inverted, and otherwise never; no two dots coincide', () => {
  permutationsOf(upTo(5)).forEach(expectTrueDrawing);
  for (const n of upTo(12)) expectTrueDrawing(upTo(n).reverse());
  holds(fc.property(anyPermutation(12), expectTrueDrawing), 100);
});
