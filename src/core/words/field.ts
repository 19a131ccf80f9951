import { numeral } from './phrases.ts';

/** A progression, from its first few terms and its last: "3, 5, 7, …, 15". */
export function sayAllowed(first: number[], last: number): string {
  if (first[1] === first[0] + 1) return `${numeral(first[0])} to ${numeral(last)}`;
  return (first.includes(last) ? first : [...first.slice(0, 3), '…', last]).join(', ');
}

export function sayNotAllowed(allowed: string, reason?: string): string {
  return `${reason ? `${reason} ` : ''}This figure takes ${allowed}.`;
}
