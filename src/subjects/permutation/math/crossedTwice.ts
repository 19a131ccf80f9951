import { image } from './image.ts';
import { inversionPairs } from './inversionPairs.ts';
import type { OneLine } from './permutation.ts';

/** The pairs of places that q puts out of order and p then puts back. */
export function crossedTwice(p: OneLine, q: OneLine): [number, number][] {
  return inversionPairs(q).filter(([i, j]) => image(p, image(q, i)) < image(p, image(q, j)));
}
