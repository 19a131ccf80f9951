import { cellsOf, hasWord, isNumber, wholeNumbers } from './cells.ts';
import { findBody } from './findBody.ts';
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
  return rows.every((cells) => cells.length > 1 && isLabel(cells[0]));
}

/** The lists of whole numbers in plain text, one to a row, without titles and labels. */
export function readLists(text: string): Reading<number[][]> {
  const lines = linesOf(text.replace(/(?<=\d)\. ?$/gm, '')).map(cellsOf);
  const body = findBody(lines);
  const notes: TextNote[] = body.notes;
  let rows = lines.slice(body.start, body.end).filter(({ length }) => length > 0);
  if (rows.length === 0) return failure({ kind: 'noNumbers' });
  if (hasLabels(rows)) {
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
