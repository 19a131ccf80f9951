import type { Token } from '../../../src/core/listing.ts';

export function textOf(lines: Token[][]): string {
  return lines.map((tokens) => tokens.map(([text]) => text).join('')).join('\n');
}
