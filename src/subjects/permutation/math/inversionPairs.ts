import { firstPlace, image, type OneLine } from './permutation.ts';

/** Every pair of places i < j with p(i) > p(j). There can be n²/2 of them. */
export function inversionPairs(p: OneLine): [number, number][] {
  const first = firstPlace(p);
  const pairs: [number, number][] = [];
  for (let i = 0; i < p.length; i++) {
    for (let j = i + 1; j < p.length; j++) if (p[i] > p[j]) pairs.push([first + i, first + j]);
  }
  return pairs;
}

/** The pairs of places that q puts out of order and p then puts back. */
export function crossedTwice(p: OneLine, q: OneLine): [number, number][] {
  return inversionPairs(q).filter(([i, j]) => image(p, image(q, i)) < image(p, image(q, j)));
}
