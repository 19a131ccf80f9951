import * as cycles from '../../subjects/permutation/math/cycles.ts';
import { limits } from '../math/limits.ts';
import { requirePermutation, requireThat, requireWhole } from './requireThat.ts';

/** The disjoint cycles of a permutation, each from its least element. Fixed points are left out. */
export function toCycles(oneLine: ArrayLike<number>): number[][] {
  requirePermutation(oneLine);
  return cycles.cyclesOf(oneLine);
}

/** A product of cycles on 1 to n, in one-line notation. They may overlap, and the rightmost acts first. */
export function fromCycles(factors: number[][], n: number): number[] {
  requireWhole(n, 'The number of elements', 1, limits.entries);
  if (!Array.isArray(factors) || !factors.every(Array.isArray)) throw new TypeError('Cycles are an array of arrays.');
  for (const cycle of factors) {
    for (const element of cycle) requireWhole(element, 'An element of a cycle', 1, n);
    requireThat(new Set(cycle).size === cycle.length, 'A cycle holds each of its elements once.');
  }
  return cycles.fromCycles(factors, 1, n);
}
