import { range } from '../../../../core/math/range.ts';
import type { ConsecutiveCycle } from './macros.ts';
import type { Swap } from './walk.steps.ts';

/** Two successive swaps, and the 3-cycles on consecutive tiles that do the same. More than one means a repair. */
export type SwapPair = { swaps: [Swap, Swap]; cycles: ConsecutiveCycle[] };

/**
 * Writing sᵢ for the swap at places i and i + 1, sᵢsⱼ = (sᵢsᵢ₊₁)(sᵢ₊₁sᵢ₊₂)…(sⱼ₋₁sⱼ) when i < j, since the inner
 * swaps cancel. Each bracket is a 3-cycle on consecutive places. When i > j, take the inverse.
 */
function bridge(i: number, j: number): ConsecutiveCycle[] {
  if (i <= j) return range(i, j - 1).map((place) => ({ place, turns: 1 }));
  return range(j, i - 1)
    .reverse()
    .map((place) => ({ place, turns: -1 }));
}

/** Turns an even number of neighbour swaps, two at a time, into 3-cycles on consecutive tiles. */
export function pairOff(swaps: Swap[]): SwapPair[] {
  return range(1, swaps.length / 2).map((pair) => {
    const [first, second] = swaps.slice(2 * pair - 2, 2 * pair);
    return { swaps: [first, second], cycles: bridge(first.place, second.place) };
  });
}
