import { limits } from '../math/limits.ts';
import { excerpt, failure, type Reading } from './reading.ts';

/** Three letters together, or the punctuation of a remark: more than a slip of the finger. */
export function hasWord(text: string): boolean {
  return /\p{L}{3}|\p{Lo}|[=#:%]/u.test(text);
}

/** Whether the cell is written as a number, whole or not. */
export function isNumber(cell: string): boolean {
  return /^[-+]?\d+(?:[.,]\d*)?(?:e[-+]?\d+)?$/i.test(cell);
}

/** Whether the cell labels a row of totals. */
export function isTotals(cell: string): boolean {
  return /^(?:totals?|sums?|Σ)(?!\p{L})/iu.test(cell);
}

/** The entries of a line in which any run of spaces and punctuation parts them. */
export function cellsOf(line: string): string[] {
  return line.match(/[^\s,;&"']+/g) ?? [];
}

/** The cells as whole numbers. `row` is only for naming the place of one that is not. */
export function wholeNumbers(cells: string[], row?: number): Reading<number[]> {
  // Adding 0 turns −0 into 0.
  const value = cells.map((cell) => (isNumber(cell) ? Number(cell.replace(',', '.')) + 0 : Number.NaN));
  const index = value.findIndex((number) => !Number.isInteger(number) || Math.abs(number) > limits.magnitude);
  if (index < 0) return { ok: true, value, notes: [] };
  const size = Math.abs(value[index]);
  const kind = Number.isNaN(size) ? 'notNumber' : size > limits.magnitude ? 'tooLarge' : 'notWhole';
  return failure({ kind, text: excerpt(cells[index]), row, column: index + 1 });
}

/** The value that comes up most often, and of several such the greatest. */
export function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** Whether the cells count up from 0 or from 1, as the labels of rows and columns do. */
export function isCounting(cells: string[]): boolean {
  const first = cells[0] === '0' ? 0 : 1;
  return cells.length > 1 && cells.every((cell, index) => cell.replace(/\.$/, '') === String(first + index));
}
