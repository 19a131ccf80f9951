import { randomPermutation } from '../math/randomPermutation.ts';
import type { Random } from './kind.ts';

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return randomPermutation(0, items.length - 1, random).map((index) => items[index]);
}
