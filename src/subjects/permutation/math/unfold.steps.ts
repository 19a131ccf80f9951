import { cyclesOf } from './cycles.ts';

/** An exchange swaps the first place of its cycle with the k-th after it. */
export type UnfoldStep =
  | { label: 'cycle'; cycle: number[] }
  | { label: 'exchange'; cycle: number[]; k: number }
  | { label: 'sign'; sign: number };

type Factors = Generator<UnfoldStep, number[][]>;

/** Writes p as a product of transpositions, of which the rightmost acts first. */
export function* unfold(p: number[]): Factors {
  const factors: number[][] = [];
  let sign = +1;
  for (const cycle of cyclesOf(p)) {
    yield { label: 'cycle', cycle };

    for (let k = 1; k < cycle.length; k++) {
      // What acts later is written on the left.
      factors.unshift([cycle[0], cycle[k]]);
      sign = -sign;
      yield { label: 'exchange', cycle, k };
    }
  }
  yield { label: 'sign', sign };
  return factors;
}
