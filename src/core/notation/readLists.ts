import { extent } from '../math/extent.ts';
import { hasRepeats } from '../math/hasRepeats.ts';
import { cellsOf, hasWord, isCounting, isNumber, wholeNumbers } from './cells.ts';
import { failedNumber, findBody, ignoredLines } from './findBody.ts';
import { linesOf } from './linesOf.ts';
import { failure, type Reading, type TextNote } from './reading.ts';

/** One word of digits, or two alike, as in 32541. Two consecutive numbers are left as a list of two. */
function isRunTogether(rows: string[][]): boolean {
  if (rows.length > 2 || rows.some((cells) => cells.length > 1 || !/^\d{2,10}$/.test(cells[0]))) return false;
  const [top, bottom] = rows.flat();
  return bottom === undefined || (top.length === bottom.length && Math.abs(Number(top) - Number(bottom)) !== 1);
}

/** A lone list has a label only if that is a word: a lone letter may be a mistyped number. */
function hasLabels(rows: string[][]): boolean {
  const isLabel = (cell: string): boolean => (rows.length === 1 ? hasWord(cell) && !/\d/.test(cell) : !isNumber(cell));
  return rows.every((cells) => cells.length > 1 && isLabel(cells[0]) && !failedNumber.test(cells[0]));
}

/** Pairs, each after the number of its line. */
function areNumberedPairs(rows: string[][]): boolean {
  const isWide = rows.length > 2 && rows.every(({ length }) => length === 3);
  return isWide && isCounting(rows.map(([first]) => first)) && hasRepeats(rows.flat());
}

/** A lone first number that says how many entries or pairs follow, none of which is greater. */
function hasSizeLine([first, ...rest]: string[][]): boolean {
  if (first.length !== 1 || rest.length === 0) return false;
  const [size, cells] = [Number(first[0]), rest.flat()];
  if (size < 3 || extent(cells.map(Number)).greatest > size) return false;
  // In a single column nothing sets the first line apart, unless the rest are whole without it.
  if (cells.length === rest.length) return cells.length === size && !hasRepeats(cells) && cells.includes(first[0]);
  return cells.length === size || (cells.length === 2 * size && [2, size].includes(rest.length));
}

/** Lines of one length whose numbers could fill no longer a list: whole lists, and not one that is wrapped. */
export function areSeveral(rows: number[][]): boolean {
  const [{ length }] = rows;
  return length > 2 && rows.every((row) => row.length === length && extent(row).greatest <= length);
}

/** The lists of whole numbers in plain text, one to a row, without titles and labels. */
export function readLists(text: string): Reading<number[][]> {
  const lines = linesOf(text.replace(/(?<=\d)\. ?$/gm, '')).map(cellsOf);
  const body = findBody(lines);
  const notes: TextNote[] = body.notes;
  let rows = lines.slice(body.start, body.end).filter(({ length }) => length > 0);
  if (rows.length === 0) return failure({ kind: 'noNumbers' });
  if (hasSizeLine(rows)) notes.push(...ignoredLines(rows.splice(0, 1)));
  if (hasLabels(rows) || areNumberedPairs(rows)) {
    rows = rows.map((cells) => cells.slice(1));
    notes.push({ kind: 'rowLabels' });
  }
  if (rows.length === 1 && rows[0].length === 1 && /^\d{11}/.test(rows[0][0])) return failure({ kind: 'runTogether' });
  if (isRunTogether(rows)) {
    rows = rows.map(([digits]) => [...digits]);
    notes.push({ kind: 'digitsApart' });
  }
  if (rows.every(({ length }) => length === 1)) rows = [rows.map(([cell]) => cell)];

  const value: number[][] = [];
  for (const cells of rows) {
    const numbers = wholeNumbers(cells, rows.length > 1 ? value.length + 1 : undefined);
    if (!numbers.ok) return numbers;
    value.push(numbers.value);
  }
  const odd = value.findIndex(({ length }) => length !== 2);
  const isMostlyPairs = odd >= 0 && 2 * value.filter(({ length }) => length === 2).length > value.length;
  return isMostlyPairs ? failure({ kind: 'notPair', row: odd + 1 }) : { ok: true, value, notes };
}
