import { sum } from '../../../core/math/sum.ts';

/** The one number that a text gives: "23", "21 + 2", or what follows its last equals sign. */
export function readCount(answer: string): number | undefined {
  const result =
    answer
      .normalize('NFKC')
      .split('=')
      .findLast((part) => /\d/.test(part)) ?? '';
  if (/[-−]\d|\d[.!/^e]\d|\d!/.test(result.replace(/(?<=\p{L})-/gu, ' '))) return undefined;
  const terms = result.split('+').map((term) => term.match(/\d+/g) ?? []);
  if (terms.some(({ length }) => length !== 1)) {
    const named = result.match(/\b(?:count|sum|total)(?: is| of|:)? (\d+)\D*$/i);
    return named ? Number(named[1]) : undefined;
  }
  const count = sum(terms.flat().map(Number));
  return Number.isSafeInteger(count) ? count : undefined;
}
