import type { OneLine } from '../math/permutation.ts';

/** No line may break inside a permutation, and its entries stand far enough apart not to read as one number. */
const joined = (numbers: OneLine): string => Array.from(numbers).join('\u00a0\u00a0');

/** A row of cards has no brackets: 2 3 1. */
export const sayRow = joined;

/** One-line notation: [2 3 1]. */
export function sayOneLine(p: OneLine): string {
  return `[${joined(p)}]`;
}

/** Cycles in the order given: (1 3 5)(2 4). The empty product is the identity, e. */
export function sayCycles(cycles: number[][]): string {
  return cycles.map((cycle) => `(${joined(cycle)})`).join('') || 'e';
}
