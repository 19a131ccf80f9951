import type { ConsecutiveCycle } from './macros.ts';
import { pairOff, type SwapPair } from './pairOff.ts';
import {
  productWalks,
  type Transposition,
} from './productWalks.ts';
import type { Swap } from './walk.steps.ts';

/** A 3-cycle changes `tiles`, given in the order in which they stood, and leaves `row`. */
export type ProductStep = { pair: SwapPair } & (
  | { label: 'swap'; swap: Swap }
  | {
      label: 'cycle';
      cycle: ConsecutiveCycle;
      tiles: number[];
      row: number[];
    }
);

/** Carries out left ∘ right twice over: by neighbour swaps, and by 3-cycles that catch up after every second swap. */
export function* twoTranspositions(
  start: number[],
  left: Transposition,
  right: Transposition,
): Generator<ProductStep, number[]> {
  const walks = productWalks(start, left, right);
  let row = start;
  for (const pair of pairOff(walks.flatMap((w) => w.swaps))) {
    for (const swap of pair.swaps) {
      yield { label: 'swap', pair, swap };
    }
    for (const cycle of pair.cycles) {
      const at = cycle.place - 1;
      const tiles = row.slice(at, at + 3);
      const [x, y, z] = tiles;
      const turned = cycle.turns > 0 ? [y, z, x] : [z, x, y];
      row = row.toSpliced(at, 3, ...turned);
      yield { label: 'cycle', pair, cycle, tiles, row };
    }
  }
  return row;
}
