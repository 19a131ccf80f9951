import { sum } from '../../../core/math/sum.ts';
import { unbroken } from '../../../core/words/phrases.ts';

function sayDigits(name: string, digits: number[]): string {
  const values = [...new Set(digits)].sort((a, b) => a - b);
  if (values.length === digits.length) return `${name} takes every value once`;
  if (values.length === 1) return `${name} is always ${values[0]}`;
  return `${name} takes ${values.join(', ')}, ${digits.length / values.length} times over`;
}

/** Why a line of the walk's square has the right sum, from its two rows of digits. */
export function sayDigitSums(line: string, qs: number[], rs: number[]): string {
  const n = qs.length;
  const total = `${n} × ${sum(qs)} + ${sum(rs)} + ${n} = ${n * sum(qs) + sum(rs) + n}`;
  return `Along ${line}, ${sayDigits('q', qs)} and ${sayDigits('r', rs)}. So the line sums to ${unbroken(total)}.`;
}
