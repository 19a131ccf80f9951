import { binomial, factorial } from '../../../core/math/counting.ts';

/** How many boards a search must examine if it builds whole boards first and tests them afterwards. */
export function searchSpaces(n: number): { anySquares: bigint; onePerRow: bigint; permutations: bigint } {
  return { anySquares: binomial(n * n, n), onePerRow: BigInt(n) ** BigInt(n), permutations: factorial(n) };
}
