import { extent } from '../../../core/math/extent.ts';
import type { Cell } from '../../../core/math/grid.ts';
import { limits } from '../../../core/math/limits.ts';
import { sum } from '../../../core/math/sum.ts';
import { commonest, hasWord, isCounting, isTotals } from '../../../core/notation/cells.ts';
import { ignoredLines } from '../../../core/notation/findBody.ts';
import { excerpt, failure, type Reading, type TextNote } from '../../../core/notation/reading.ts';
import { tableOf, withoutGaps } from '../../../core/notation/tableOf.ts';
import type { Placement } from '../math/placement.ts';

export type DrawingProblem =
  | { kind: 'unknownMark'; text: string; row: number; column: number }
  | { kind: 'unevenRow'; row: number; found: number; expected: number };

/** The first of these that a drawing uses marks its queens: beside a Q, an x is an empty or attacked square. */
const queenMarks = ['Qq♕♛👑', '1', 'Xx×*●', '#', 'Oo'];
const emptyMarks = '0._·•□■▢⬜⬛+-';
const marks = queenMarks.join('') + emptyMarks;
const onlyMarks = new RegExp(`^[${marks}]*$`, 'u');
const boardLine = new RegExp(`^(?:\\d{1,4}[ \\t,;])?[ \\t,;"'${marks}]+(?:[ \\t,;]\\d{1,4})?$`, 'u');

/** Whether the lines picture a board, rather than list numbers. */
export function isDrawing(lines: string[]): boolean {
  const sample = lines.slice(0, 50).filter((line) => /[^\s,;]/.test(line));
  const drawn = sample.filter((line) => boardLine.test(line.slice(0, 999).replace(/(?<=\d)\.0*(?![^\s,;])/g, '')));
  const pictured = drawn.filter((line) => /[^-\d\s,;"'.]|(?<!\d)\./.test(line));
  if (pictured.length > 1 || pictured.some((line) => /[Q♕♛]/.test(line) && (line.length > 1 || sample.length === 1))) {
    return true;
  }
  // A list may have 1s and 0s too, but not on most of several lines.
  const binary = drawn.filter((line) => /^[^2-9]{2,}$|[ \t,;][01][ \t,;]+[01]\b/.test(line));
  return (
    binary.length > 1 && 2 * binary.length >= sample.length && !sample.some((line) => /^[2-9] ?[ ,]\d+ ?$/.test(line))
  );
}

/** Ranks are numbered down or up, at the left and sometimes again at the right. */
function withoutRanks(rows: string[][]): string[][] {
  const areRanks = (cells: string[]): boolean =>
    cells.some((cell) => Number(cell) > 1) && (isCounting(cells) || isCounting(cells.toReversed()));
  const left = Number(areRanks(rows.map((cells) => cells[0] ?? '')));
  const right = Number(areRanks(rows.map((cells) => cells.at(-1) ?? '')));
  return left + right === 0 ? rows : rows.map((cells) => cells.slice(left, cells.length - right));
}

/** Where only the queens are marked, a full board that starts further down a sheet is taken without the margin. */
function withoutMargin(rows: string[][]): string[][] {
  const inner = withoutGaps(rows);
  const queens = inner.flat().filter(Boolean).length;
  return queens > 3 && queens === inner.length && queens === extent(inner.map(({ length }) => length)).greatest
    ? inner
    : rows;
}

function toPlacement(rows: string[][], isSparse: boolean): Reading<Placement, DrawingProblem> {
  const lengths = rows.map(({ length }) => length);
  const columns = isSparse ? extent(lengths).greatest : commonest(lengths);
  const used = new Set<string>();
  for (const [index, cells] of rows.entries()) {
    const stray = cells.findIndex((cell) => !used.has(cell) && !onlyMarks.test(cell));
    if (stray >= 0) {
      return failure({ kind: 'unknownMark', text: excerpt(cells[stray]), row: index + 1, column: stray + 1 });
    }
    if (!isSparse && cells.length !== columns) {
      return failure({ kind: 'unevenRow', row: index + 1, found: cells.length, expected: columns });
    }
    for (const cell of cells) used.add(cell);
  }
  const isAmong = (some: string, cell: string): boolean => cell !== '' && some.includes(cell);
  const queen = queenMarks.find((some) => [...used].some((cell) => isAmong(some, cell))) ?? '';
  const queens: Cell[] = [];
  for (const [row, cells] of rows.entries()) {
    for (const [column, cell] of cells.entries()) {
      if (isAmong(queen, cell)) queens.push({ row: row + 1, column: column + 1 });
    }
  }
  if (columns === 0) return failure({ kind: 'empty' });
  // A long board takes no more queens than its short side has squares. With one to each of its long side, it is several.
  const [short, long] = [Math.min(rows.length, columns), Math.max(rows.length, columns)];
  if (short > 3 && long > short && long % short === 0 && queens.length === long) return failure({ kind: 'several' });
  return { ok: true, value: { rows: rows.length, columns, queens }, notes: [] };
}

/** A title, or the letters or numbers of the columns. One strange mark is a slip in a row, not a title. */
function isTitle(cells: string[]): boolean {
  const filled = cells.slice(0, 99).filter(Boolean);
  if (filled.length > 2 && isCounting(filled)) return true;
  // A row with a remark after it is still a row: left out, it would leave a smaller board that might pass.
  const opening = cells.slice(0, 4);
  if (opening.length === 4 && filled.includes('Q') && opening.every((cell) => onlyMarks.test(cell))) return false;
  const isRank = (cell: string, index: number): boolean => index % (filled.length - 1) === 0 && /^\d+$/.test(cell);
  const characters = [...filled.filter((cell, index) => !isRank(cell, index)).join('')];
  const strange = characters.filter((character) => !marks.includes(character)).length;
  return strange > 1 && (3 * strange >= characters.length || filled.some(hasWord));
}

/** As wide as the board and mostly marks: a row with one bad cell, such as NaN, without which a smaller board might pass. */
function isSpoiltRow(cells: string[], width: number): boolean {
  const marked = cells.filter((cell) => cell !== '' && onlyMarks.test(cell));
  return cells.length === width && marked.length > Math.max(2, width / 2) && !isTotals(cells[0]);
}

function cellsOfBoard(lines: string[]): string[][] {
  const table = tableOf(lines);
  // A list of strings gives each row as one entry.
  const areRows = (cells: string[]): boolean =>
    cells.every(
      (cell) => cell.length > 1 && (table.length === 1 || (cell.length === cells.length && !/\d\.\d/.test(cell))),
    );
  if (table.every(areRows)) return table.flat().map((row) => [row]);
  return table.map((cells) => (cells.length > 1 ? cells.map((cell) => cell.replace(/^(\d+)\.0*$/, '$1')) : cells));
}

/** Reads a board drawn in characters or spreadsheet cells, or a matrix of 0s and 1s. */
export function readDrawnBoard(lines: string[]): Reading<Placement, DrawingProblem> {
  const table = cellsOfBoard(lines);
  const width = commonest(table.map(({ length }) => length));
  const isBeside = (cells: string[]): boolean => isTitle(cells) && !isSpoiltRow(cells, width);
  const isRow = (cells: string[]): boolean => cells.some(Boolean) && !isBeside(cells);
  const [first, last] = [table.findIndex(isRow), table.findLastIndex(isRow)];
  if (first < 0) return failure({ kind: 'noNumbers' });
  // Rows of empty cells between the titles and the queens belong to the board.
  const start = table.slice(0, first).findLastIndex(isBeside) + 1;
  const after = table.slice(last).findIndex(isBeside);
  const end = after < 0 ? table.length : last + after;
  const notes: TextNote[] = ignoredLines([...table.slice(0, start), ...table.slice(end)]);

  const body = table.slice(start, end);
  const title = body.findIndex(isBeside);
  if (title > 3 && body.length > 2 * title && body[0].join('').length <= title) return failure({ kind: 'several' });
  const isSparse = !body.some((cells) => cells.some((cell) => emptyMarks.includes(cell[0] ?? 'none')));
  const drawn = isSparse ? body : withoutGaps(body);
  const unranked = withoutRanks(drawn);
  if (unranked !== drawn) notes.push({ kind: 'rowLabels' });
  const hasGaps = isSparse && unranked.some((cells) => cells.includes(''));
  const rows = hasGaps ? withoutMargin(unranked) : unranked;
  if (sum(rows.map((cells) => cells.join('').length)) > limits.cells) return failure({ kind: 'tooMany' });
  // A word among a row's cells is kept whole, to be named.
  const apart = (cells: string[]): string[] =>
    cells.flatMap((cell) => (cell.length > 1 && (cells.length === 1 || onlyMarks.test(cell)) ? [...cell] : cell));
  const read = toPlacement(
    rows.map((cells) => (cells.some(({ length }) => length > 1) ? apart(cells) : cells)),
    hasGaps,
  );
  return read.ok ? { ...read, notes } : read;
}
