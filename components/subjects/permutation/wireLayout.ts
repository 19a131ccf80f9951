import { inversionPairs } from '../../../src/subjects/permutation/math/inversionPairs.ts';
import { firstPlace } from '../../../src/subjects/permutation/math/permutation.ts';
import type { Point } from '../../kit/board/geometry.ts';

/** `left` and `right` are the indices, from 0, at which the two wires begin. */
export type Crossing = Point & { left: number; right: number };

/** Across, the unit is the distance between neighbouring places. Down, the wires run from 0 to 1. */
export type WireLayout = { wires: Point[][]; crossings: Crossing[] };

const samples = 24;
/** Crossings nearer than this push each other apart. */
const elbowRoom = 0.5;
/** Wires that do not cross stay at least this far apart. */
const clearance = 0.5;
const strides = [1.6, 0.8, 0.8, 0.4, 0.4, 0.2, 0.2, 0.1, 0.1, 0.05];

/** Increasing, and steep at both ends, so that a wire leaves and arrives vertically. */
const depth = (s: number): number => 0.4 * s + 0.3 * (Math.sqrt(s) - Math.sqrt(1 - s) + 1);

/**
 * Wire i is a parabola in s: the straight line from i to its end, bowed sideways by bends[i]. The gap between two
 * wires is then a quadratic, which has exactly one root if they change sides. The bends are adjusted to part the
 * crossings, but never so far that two other wires touch. `aspect` is the height of the drawing, in places.
 */
export function wireLayout(p: number[], aspect: number, straight = false): WireLayout {
  const first = firstPlace(p);
  const ends = p.map((end) => end - first);
  const pairs = inversionPairs(ends);

  const pointOn = (i: number, bend: number, s: number): Point => ({
    x: i + (ends[i] - i) * s + 4 * bend * s * (1 - s),
    y: depth(s),
  });

  const crossingsOf = (bends: number[]): Crossing[] =>
    pairs.map(([left, right]) => {
      const a = 4 * (bends[left] - bends[right]);
      const c = right - left;
      const b = ends[right] - ends[left] - c - a;
      const { x, y } = pointOn(left, bends[left], (2 * c) / (Math.sqrt(b * b - 4 * a * c) - b));
      return { x, y, left, right };
    });

  function isAllowed(bends: number[], i: number): boolean {
    const middle = (i + ends[i]) / 2 + bends[i];
    const keepsClear = (j: number): boolean => {
      const [left, right] = [Math.min(i, j), Math.max(i, j)];
      const gap = Math.min(right - left, ends[right] - ends[left]);
      return gap <= 0 || bends[left] - bends[right] <= gap - clearance;
    };
    const staysInside = Math.abs(middle - (p.length - 1) / 2) <= p.length / 2 - 0.1 - Math.abs(ends[i] - i) / 4;
    return staysInside && ends.every((_, j) => keepsClear(j));
  }

  function crowding(bends: number[]): number {
    const crossings = crossingsOf(bends);
    let cost = bends.reduce((total, bend) => total + bend * bend, 0);
    for (let later = 1; later < crossings.length; later++) {
      for (let earlier = 0; earlier < later; earlier++) {
        const dx = crossings[later].x - crossings[earlier].x;
        const dy = (crossings[later].y - crossings[earlier].y) * aspect;
        cost += Math.max(0, (elbowRoom * elbowRoom) / (dx * dx + dy * dy + 0.001) - 1);
      }
    }
    return cost;
  }

  let bends = ends.map(() => 0);
  let least = crowding(bends);
  for (const stride of straight ? [] : strides) {
    for (const i of ends.keys()) {
      for (const change of [stride, -stride]) {
        const trial = bends.with(i, bends[i] + change);
        const cost = isAllowed(trial, i) ? crowding(trial) : Infinity;
        if (cost < least) [bends, least] = [trial, cost];
      }
    }
  }

  // Closer together near the ends, where the wires curve most.
  const stops = Array.from({ length: samples + 1 }, (_, k) => (k * k * (3 * samples - 2 * k)) / samples ** 3);
  return { wires: bends.map((bend, i) => stops.map((s) => pointOn(i, bend, s))), crossings: crossingsOf(bends) };
}
