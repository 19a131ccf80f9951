import type { Random } from '../../../core/exercise/kind.ts';
import { randomPermutation } from '../../../core/math/randomPermutation.ts';
import { cyclesOf } from '../math/cycles.ts';

/** A permutation of 1 to n, from 4 up, that fixes at most one place and is not its own inverse. */
export function drawPermutation(n: number, random: Random, suits: (p: number[]) => boolean = () => true): number[] {
  for (;;) {
    const p = randomPermutation(1, n, random);
    const cycles = cyclesOf(p);
    if (cycles.flat().length >= n - 1 && cycles.some(({ length }) => length > 2) && suits(p)) return p;
  }
}
