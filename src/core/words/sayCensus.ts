import type { CensusFinding } from '../math/census.ts';
import { numeral } from './phrases.ts';

export function sayRun(first: number, last: number): string {
  return first === last ? `the number ${numeral(first)}` : `the numbers ${numeral(first)} to ${numeral(last)}`;
}

export function sayTimes(count: number): string {
  return count === 2 ? 'twice' : `${numeral(count)} times`;
}

/** A repeated, missing or out-of-range number. `where` names the places in which it stands. */
export function sayCensus<Place>(
  finding: CensusFinding<Place>,
  where: (places: Place[], count: number) => string,
): string {
  const value = numeral(finding.value);
  switch (finding.kind) {
    case 'repeated':
      return `${value} appears ${sayTimes(finding.count)}: ${where(finding.places, finding.count)}.`;
    case 'missing':
      return `${value} is missing.`;
    case 'outOfRange':
      return `${value}, ${where(finding.places, 1)}, lies outside ${numeral(finding.first)} to ${numeral(finding.last)}.`;
  }
}
