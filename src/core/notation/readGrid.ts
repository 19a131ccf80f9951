import type { Grid } from '../math/grid.ts';
import { hasRepeats } from '../math/hasRepeats.ts';
import { limits } from '../math/limits.ts';
import { bareGrid } from './bareGrid.ts';
import { commonest, hasWord, isNumber, wholeNumbers } from './cells.ts';
import { findBody, ignoredLines } from './findBody.ts';
import { linesOf } from './linesOf.ts';
import { plainText } from './plainText.ts';
import { excerpt, failure, noting, type Reading, type TextNote } from './reading.ts';
import { tableOf, withoutGaps } from './tableOf.ts';
import { trimMargins } from './trimMargins.ts';

export type GridProblem =
  | { kind: 'unevenRow'; row: number; found: number; expected: number }
  | { kind: 'doubtfulLine'; text: string }
  | { kind: 'shapeUnknown'; count: number };

export type GridNote =
  { kind: 'totalsRow' | 'totalsColumn' } | { kind: 'folded'; order: number } | { kind: 'bracketed'; digits: string };

/** What tells one kind of grid from another. */
export type GridRules = {
  /** A cell that stands for 0 without being a number. */
  isBlank: (cell: string) => boolean;
  /** Whether these rows are a whole grid, with nothing to spare. */
  fits: (rows: string[][]) => boolean;
  /** Whether the rows are one short, so that the line beside them may be a mistyped row. */
  lacks: (rows: string[][], line: string[]) => boolean;
};

type Rows = Reading<string[][], GridProblem, GridNote>;

const filledLength = (cells: string[]): number => cells.findLastIndex(Boolean) + 1;

/** One row may end in an empty cell, so the width of a two-row grid is that of its fuller row. */
const widthOf = (rows: string[][]): number => commonest(rows.map(filledLength));

/** A first line such as "3" or "4 x 4" that gives the size of what follows. */
function isSizeLine([first, ...rest]: string[][], { fits }: GridRules): boolean {
  const filled = first.filter(Boolean);
  if (filled.length > 3 || rest.length === 0) return false;
  const size = filled.join(' ').replace(/ ?[x×] ?/, ' ');
  const rows = withoutGaps(rest);
  const width = widthOf(rows);
  if (rows.length === 1) return width > 3 && size === `${Math.sqrt(width)}`;
  const namesSize = [`${width}`, `${rows.length} ${width}`, `${width} ${rows.length}`].includes(size);
  // Above a board that is two wide, two numbers may be a row of it.
  return width > 1 && namesSize && fits(rows) && !(first.length === width && fits([first, ...rows]));
}

/** The rows of the grid, and the line on each side of them. */
function bodyOf(table: string[][], rules: GridRules): Reading<{ rows: string[][]; beside: string[][] }> {
  const isEntry = (cell: string): boolean => isNumber(cell) || rules.isBlank(cell);
  const body = findBody(table, isEntry);
  if (body.end === 0) return failure({ kind: 'noNumbers' });
  const start = body.start + Number(isSizeLine(table.slice(body.start, body.end), rules));
  const notes = ignoredLines([...table.slice(0, start), ...table.slice(body.end)]);
  let rows = table.slice(start, body.end);
  // In a board written on one line, the empty cell is the blank and not an unused column.
  const keepsGap = rows.length === 1 && rules.isBlank('') && Number.isInteger(Math.sqrt(rows[0].length));
  if (!keepsGap) rows = withoutGaps(rows);
  const isLabelled = (cells: string[]): boolean => cells.length > 1 && cells[0] !== '' && !isEntry(cells[0]);
  if (rows.length > 1 && rows.every(isLabelled)) {
    rows = rows.map((cells) => cells.slice(1));
    notes.push({ kind: 'rowLabels' });
  }
  const beside = [table[start - 1], table[body.end]].map((cells) => cells?.filter(Boolean) ?? []);
  return { ok: true, value: { rows, beside }, notes };
}

/** Up to nine cells may be written without spaces, as in 816/357/492. */
function isRunTogether(rows: string[][]): boolean {
  if (rows.length > 4 || rows.some((cells) => cells.length > 1 || cells[0].length !== rows[0][0].length)) return false;
  const characters = rows.flat().join('');
  if (!/^[\d_.xX*]{4,9}$/.test(characters) || characters.length === rows.length) return false;
  return characters.length === 9 || !hasRepeats(characters);
}

/** A single row or column shows no shape, so it is taken only as a square. */
function shape(body: string[][], rules: GridRules): Rows {
  const notes: TextNote[] = [];
  let rows = body;
  if (isRunTogether(rows)) {
    rows = rows.map(([characters]) => [...characters]);
    notes.push({ kind: 'digitsApart' });
  }
  if (rows.length > 1 && rows.some(({ length }) => length > 1)) {
    const trimmed = trimMargins(rows, widthOf(rows), rules.fits);
    return { ok: true, value: trimmed.rows, notes: [...notes, ...trimmed.margins.map((kind) => ({ kind }))] };
  }
  const cells = rows.flat();
  const order = Math.sqrt(cells.length);
  if (!Number.isInteger(order)) {
    const numbers = wholeNumbers(cells.map((cell) => (rules.isBlank(cell) ? '0' : cell)));
    return numbers.ok ? failure({ kind: 'shapeUnknown', count: cells.length }) : numbers;
  }
  const value = Array.from({ length: order }, (_, row) => cells.slice(row * order, (row + 1) * order));
  return { ok: true, value, notes: order > 1 ? [...notes, { kind: 'folded', order }] : notes };
}

function toGrid(rows: string[][], { isBlank }: GridRules): Reading<Grid, GridProblem> {
  const columns = Math.max(1, widthOf(rows));
  if (rows.length * columns > limits.cells) return failure({ kind: 'tooMany' });
  const cells = new Float64Array(rows.length * columns);
  for (const [index, written] of rows.entries()) {
    const found = Math.max(filledLength(written), isBlank('') ? Math.min(written.length, columns) : 0);
    const numbers = wholeNumbers(
      written.slice(0, found).map((cell) => (isBlank(cell) ? '0' : cell)),
      index + 1,
    );
    if (!numbers.ok) return numbers;
    if (found !== columns) return failure({ kind: 'unevenRow', row: index + 1, found, expected: columns });
    cells.set(numbers.value, index * columns);
  }
  return { ok: true, value: { rows: rows.length, columns, cells }, notes: [] };
}

/** Whether a title stands between a whole grid and as many rows again. */
function hasSecondTitle(rows: string[][], { fits }: GridRules): boolean {
  const title = rows.findIndex((cells) => hasWord(cells[0] ?? ''));
  return title > 1 && rows.length > 2 * title && fits(rows.slice(0, title));
}

function gridOf(lines: string[], rules: GridRules): Reading<Grid, GridProblem, GridNote> {
  const bare = bareGrid(lines);
  if (bare) return { ok: true, value: bare, notes: [] };
  const table = tableOf(lines).filter((cells) => cells.some(Boolean));
  const body = bodyOf(table, rules);
  if (!body.ok) return body;
  if (hasSecondTitle(body.value.rows, rules)) return failure({ kind: 'several' });
  const shaped = shape(body.value.rows, rules);
  if (!shaped.ok) return shaped;
  const rows = shaped.value;
  const grid = toGrid(rows, rules);
  // A column of remarks makes the grid look a row short, so its cells are named first.
  if (!grid.ok && grid.problem.kind === 'notNumber') return grid;
  const resemblesRow = (line: string[]): boolean => line.length === widthOf(rows) || /\d/.test(line.join(''));
  const doubtful = body.value.beside.find((line) => resemblesRow(line) && rules.lacks(rows, line));
  if (doubtful) return failure({ kind: 'doubtfulLine', text: excerpt(doubtful.join(' ')) });
  return grid.ok ? { ...grid, notes: [...body.notes, ...shaped.notes] } : grid;
}

/** A spreadsheet may write −4 as (4), and people also ring a number in that way. */
const bracketed = /(?<![^\s,;"])\((\d{1,13})\)(?![^\s,;"])/;

/** Reads a rectangle of whole numbers, for the readers of squares and puzzles. */
export function readGrid(text: string, rules: GridRules): Reading<Grid, GridProblem, GridNote> {
  const plain = plainText(text, limits.cells);
  if (!plain.ok) return plain;
  const read = noting(plain.notes, gridOf(linesOf(plain.value), rules));
  const digits = plain.value.includes('(') && bracketed.exec(plain.value)?.[1];
  if (!read.ok || !digits || read.notes.some(({ kind }) => kind === 'rowLabels')) return read;
  const isEntry = Array.from(read.value.cells).includes(Number(digits));
  return isEntry ? { ...read, notes: [...read.notes, { kind: 'bracketed', digits }] } : read;
}
