import { type Swap, walk } from './walk.steps.ts';

export type Transposition = [number, number];

/** One of the theorem's three walks, which carries out `cycle`: each of its tiles is replaced by the next. */
export type CycleWalk = { walk: 1 | 2 | 3; cycle: number[]; swaps: Swap[]; row: number[] };

/**
 * Call the cycle (a b c), with a its leftmost tile: b goes to a's place, a to c's and c to b's.
 * Walk 1 serves when b is left of c. Otherwise walks 2 and 3 both do, and differ in which tile sets off first.
 */
function cycleWalk(start: number[], tiles: number[], otherwise: 2 | 3): CycleWalk {
  const places = tiles.map((tile) => start.indexOf(tile));
  const leftmost = places.indexOf(Math.min(...places));
  const cycle = [...tiles.slice(leftmost), ...tiles.slice(0, leftmost)];
  const [a, b, c] = cycle;
  const kind = start.indexOf(b) < start.indexOf(c) ? 1 : otherwise;
  const swaps: Swap[] = [];
  let row = start;
  for (const tile of kind === 3 ? [c, b, a] : [b, a, c]) {
    const replaced = cycle[(cycle.indexOf(tile) + 2) % 3];
    swaps.push(...walk(row, tile, start.indexOf(replaced)));
    row = swaps.at(-1)?.row ?? row;
  }
  return { walk: kind, cycle, swaps, row };
}

/**
 * The walks that carry out left ∘ right on a row, each an even number of neighbour swaps. Brackets name tiles.
 * Equal transpositions need no walk, two that share a tile need one, and disjoint ones need two.
 */
export function productWalks(row: number[], left: Transposition, right: Transposition): CycleWalk[] {
  const shared = left.filter((tile) => right.includes(tile));
  if (shared.length === 2) return [];
  if (shared.length === 1) {
    // (a c) ∘ (a b) = (a b c)
    const [b, c] = [...right, ...left].filter((tile) => tile !== shared[0]);
    return [cycleWalk(row, [shared[0], b, c], 3)];
  }
  // Disjoint transpositions commute, so the tiles can be named with a left of b and of c, and c left of d.
  const byPlace = (x: number, y: number): number => row.indexOf(x) - row.indexOf(y);
  const [[a, b], [c, d]] = [left, right].map((pair) => pair.toSorted(byPlace)).sort(([x], [y]) => byPlace(x, y));
  // (a b) ∘ (c d) = (a c) ∘ (a d) ∘ (a c) ∘ (a b) = (a d c) ∘ (a b c)
  const first = cycleWalk(row, [a, b, c], byPlace(b, d) < 0 ? 2 : 3);
  return [first, cycleWalk(first.row, [a, d, c], 3)];
}
