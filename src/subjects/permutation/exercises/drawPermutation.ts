import { cyclesOf } from '../../math/permutation/cycles.ts';
import { randomPermutation } from '../../math/permutation/randomPermutation.ts';
import type { Random } from '../kind.ts';

/** A permutation of 1 to n, from 4 up, that fixes at most one place and is not its own inverse. */
export function drawPermutation(n: number, random: Random, suits: (p: number[]) => boolean = () => true): number[] {
  for (;;) {
    const p = randomPermutation(1, n, random);
    const cycles = cyclesOf(p);
    if (cycles.flat().length >= n - 1 && cycles.some(({ length }) => length > 2) && suits(p)) return p;
  }
}
