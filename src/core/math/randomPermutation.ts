import { range } from './range.ts';

/** Each entry is drawn from those still unused, so all n! outcomes are equally likely if `below` is fair. */
export function randomPermutation(first: number, last: number, below: (bound: number) => number): number[] {
  const unused = range(first, last);
  return range(first, last).map(() => unused.splice(below(unused.length), 1)[0]);
}
