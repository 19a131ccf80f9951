import type { Token } from '../../../src/build/listings.ts';

export function textOf(lines: Token[][]): string {
  return lines.map((tokens) => tokens.map(([text]) => text).join('')).join('\n');
}
