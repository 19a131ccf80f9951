import { numeral } from '../../../core/words/phrases.ts';

export function sayPermutationHint(most: number): string {
  return `Up to ${most} numbers, or cycles in round brackets`;
}

export function sayTooLong(length: number, most: number): string {
  return `This permutation has ${numeral(length)} places, and this figure takes up to ${most}.`;
}

export function sayOutside(least: number, greatest: number): string {
  return `This figure takes only numbers from ${least} to ${greatest}.`;
}
