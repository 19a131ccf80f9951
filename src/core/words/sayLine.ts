import type { Line } from '../math/lines.ts';
import { numeral } from './phrases.ts';

export function sayLine(line: Line): string {
  if (line.kind === 'row' || line.kind === 'column') return `${line.kind} ${numeral(line.number)}`;
  return line.kind === 'mainDiagonal' ? 'the main diagonal' : 'the anti-diagonal';
}
