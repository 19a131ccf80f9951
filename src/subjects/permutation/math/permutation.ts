import { extent } from '../../../core/math/extent.ts';

/**
 * A permutation in one-line notation. It rearranges a run of consecutive integers, and its places
 * are numbered by the same run: [3, 4, 2] sends 2 to 3, 3 to 4 and 4 to 2.
 */
export type OneLine = ArrayLike<number>;

/** The number of the first place. */
export function firstPlace(p: OneLine): number {
  return extent(p).least;
}

export function inverse(p: OneLine): number[] {
  const first = firstPlace(p);
  const result = new Array<number>(p.length).fill(0);
  for (let index = 0; index < p.length; index++) result[p[index] - first] = first + index;
  return result;
}

/** p ∘ q: first q, then p. Both act on the same run. */
export function compose(p: OneLine, q: OneLine): number[] {
  const first = firstPlace(p);
  return Array.from(q, (middle) => p[middle - first]);
}
