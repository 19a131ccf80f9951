import { staircase } from './staircase.steps.ts';

/** The column of each row's queen in a solution of order n, found without search. n is not 2 or 3. */
export function explicitSolution(n: number): number[] {
  return Array.from(staircase(n), ({ column }) => column);
}

/** Replaces each queen of `outer` with a copy of `inner`. Both list their columns, counted from 1. */
export function product(outer: number[], inner: number[]): number[] {
  return outer.flatMap((block) => inner.map((column) => (block - 1) * inner.length + column));
}
