import { extent } from '../math/extent.ts';
import type { Grid } from '../math/grid.ts';
import { limits } from '../math/limits.ts';
import { delimiterOf } from './tableOf.ts';
import { hasMargins } from './trimMargins.ts';

/** With fewer rows or columns, a line of numbers may give the grid's size, or be digits run together. */
const shortestSide = 5;

/** JSON's parser makes numbers without making a string of each, and refuses an empty cell or a stray sign. */
function numbersOn(line: string, delimiter: string): number[] {
  if (new RegExp(`[^-\\d ${delimiter}]|-0`).test(line)) return [];
  try {
    return JSON.parse(`[${delimiter === ',' ? line : line.replace(/^ | $/g, '').replaceAll(delimiter, ',')}]`);
  } catch {
    return [];
  }
}

/**
 * A short cut for what programs write: rows of whole numbers, all of one length, and nothing else. A string for
 * each of four million cells would be most of the time and memory of a check. Gives nothing where there is anything
 * to explain, and otherwise what `readGrid` would find without it.
 */
export function bareGrid(lines: string[]): Grid | undefined {
  if (lines.length < shortestSide) return undefined;
  const delimiter = delimiterOf(lines) ?? ' ';
  const columns = numbersOn(lines[0], delimiter).length;
  if (columns < shortestSide || lines.length * columns > limits.cells) return undefined;
  const cells = new Float64Array(lines.length * columns);
  const rows = lines.map((_, row) => cells.subarray(row * columns, (row + 1) * columns));
  for (const [row, line] of lines.entries()) {
    const numbers = numbersOn(line, delimiter);
    if (numbers.length !== columns) return undefined;
    rows[row].set(numbers);
  }
  const { least, greatest } = extent(cells);
  if (Math.max(-least, greatest) > limits.magnitude || hasMargins(rows, columns)) return undefined;
  return { rows: lines.length, columns, cells };
}
