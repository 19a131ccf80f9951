import type { OneLine } from '../math/permutation.ts';
import { image, placesOf } from '../math/permutation.ts';

/** A row of cards has no brackets. */
export function texRow(numbers: OneLine): string {
  return Array.from(numbers).join('\\;');
}

export function texOneLine(p: OneLine): string {
  return `[${texRow(p)}]`;
}

/** The columns come in the order of `places`. */
export function texTwoLine(p: number[], places = placesOf(p)): string {
  const images = places.map((place) => image(p, place));
  return `\\begin{pmatrix} ${places.join(' & ')} \\\\ ${images.join(' & ')} \\end{pmatrix}`;
}

/** The empty product is the identity, e. */
export function texCycles(cycles: number[][]): string {
  return cycles.map((cycle) => `(${texRow(cycle)})`).join('') || 'e';
}

/** A list of pairs, in as few lines of equal length as fit a phone. */
export function texPairs(pairs: [number, number][]): string {
  const perLine = Math.ceil(pairs.length / Math.ceil(pairs.length / 5));
  const written = pairs.map(([i, j], index) => `${index > 0 && index % perLine === 0 ? '\\\\' : ''}(${i}, ${j})`);
  return `\\begin{gathered} ${written.join(',\\; ')}. \\end{gathered}`;
}

/** A large number to two significant figures. */
export function texScientific(n: bigint): string {
  const [digits, exponent] = Number(n).toExponential(1).split('e+');
  return `${digits} \\times 10^{${exponent}}`;
}
