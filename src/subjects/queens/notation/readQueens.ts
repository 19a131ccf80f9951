import { extent } from '../../../core/math/extent.ts';
import { type Cell, sameCell } from '../../../core/math/grid.ts';
import { limits } from '../../../core/math/limits.ts';
import { cellsOf, hasWord } from '../../../core/notation/cells.ts';
import { ignoredLines } from '../../../core/notation/findBody.ts';
import { holdsMoreThan } from '../../../core/notation/holdsMoreThan.ts';
import { linesOf } from '../../../core/notation/linesOf.ts';
import { namesMoreThan } from '../../../core/notation/namesMoreThan.ts';
import { plainText } from '../../../core/notation/plainText.ts';
import { excerpt, failure, noting, type Reading, type Success } from '../../../core/notation/reading.ts';
import { areSeveral, readLists } from '../../../core/notation/readLists.ts';
import { fromColumns, inReadingOrder, type Placement } from '../math/placement.ts';
import { type DrawingProblem, isDrawing, readDrawnBoard } from './readDrawnBoard.ts';
import { type FenProblem, readFen } from './readFen.ts';

export type QueensProblem =
  DrawingProblem | FenProblem | { kind: 'notSquareName'; text: string } | { kind: 'sameSquare'; place: Cell };

export type QueensNote = { kind: 'fromZero' | 'asCoordinates' | 'asChess' | 'asFen' | 'withGaps' | 'zeroIsGap' };

export type QueensReading = Reading<Placement, QueensProblem, QueensNote>;

type Notes = Success<Placement, QueensNote>['notes'];

const squareName = /[Q♕♛]?([a-z])(\d{1,7})/giu;

/** Named squares do not show the board, so it is the smallest square one that holds them. */
function onSmallestBoard(cells: Cell[], size: number, notes: Notes): QueensReading {
  if (size > limits.queens || cells.length > limits.queens) return failure({ kind: 'tooMany' });
  if (size > 3 && cells.length > size && cells.length % size === 0) return failure({ kind: 'several' });
  const queens = inReadingOrder(cells);
  const place = queens.find((queen, index) => index > 0 && sameCell(queen, queens[index - 1]));
  if (place) return failure({ kind: 'sameSquare', place });
  return { ok: true, value: { rows: size, columns: size, queens }, notes };
}

const sizeFor = (cells: Cell[]): number => cells.reduce((size, { row, column }) => Math.max(size, row, column), 1);

const namesSquares = (line: string): boolean => /^[ \t"']*[Q♕♛]?[a-z]\d/iu.test(line);

function readChess(lines: string[]): QueensReading {
  const isData = (line: string): boolean => namesSquares(line) || (/\d/.test(line) && !hasWord(line));
  const [start, end] = [lines.findIndex(isData), lines.findLastIndex(isData) + 1];
  const names = lines.slice(start, end).flatMap(cellsOf);
  if (names.length > limits.queens) return failure({ kind: 'tooMany' });
  const stray = names.find((name) => !/^(?:\.?|and)$/.test(name.replace(squareName, '')));
  if (stray) return failure({ kind: 'notSquareName', text: excerpt(stray) });
  const ranked = Array.from(names.join(' ').matchAll(squareName), ([, file, rank]) => ({
    row: Number(rank),
    column: Number.parseInt(file.normalize('NFKC'), 36) - 9,
  }));
  const size = sizeFor(ranked);
  const titles = ignoredLines([...lines.slice(0, start), ...lines.slice(end)].map(cellsOf));
  const cells = ranked.map(({ row, column }) => ({ row: size + 1 - row, column }));
  return onSmallestBoard(cells, size, [...titles, { kind: 'asChess' }]);
}

function fromPairs(pairs: number[][], notes: Notes): QueensReading {
  const shift = Number(pairs.some((pair) => pair.includes(0)));
  const cells = pairs.map(([row, column]) => ({ row: row + shift, column: column + shift }));
  const counting: Notes = shift ? [{ kind: 'fromZero' }] : [];
  return onSmallestBoard(cells, sizeFor(cells), [...notes, { kind: 'asCoordinates' }, ...counting]);
}

function fromList(columns: number[], notes: Notes): QueensReading {
  if (columns.length > limits.queens) return failure({ kind: 'tooMany' });
  const { least, greatest } = extent(columns);
  if (least !== 0 || greatest >= columns.length) return { ok: true, value: fromColumns(columns), notes };
  return { ok: true, value: fromColumns(columns.map((column) => column + 1)), notes: [...notes, { kind: 'fromZero' }] };
}

const gapMark = /(?<![^\s,;[({])[_.?](?![^\s,;\])}])/g;

/** A list in which _, a dot or a question mark stands for a row with no queen. */
function readWithGaps(text: string): QueensReading | undefined {
  if (text.length > 8 * limits.queens || text.search(gapMark) < 0 || /-\d/.test(text) || !/\d/.test(text))
    return undefined;
  // Gaps are numbered first, since one alone on its line would pass for a rule.
  const plain = plainText(
    text.replace(/[^\n]+/g, (line) => (hasWord(line.replace(/^[^=:]*[=:]/, '')) ? line : line.replace(gapMark, '-1'))),
    limits.queens,
  );
  const lists =
    plain.ok &&
    !isDrawing(linesOf(text.slice(0, 99_999)).filter((line) => line.trim().length > 1)) &&
    noting(plain.notes, readLists(plain.value));
  if (lists === false || !lists.ok || lists.value.length > 1 || !lists.value[0].includes(-1)) return undefined;
  const [columns] = lists.value;
  const shift = Number(columns.includes(0));
  const { queens, ...board } = fromColumns(columns.map((column) => column + shift));
  const notes: Notes = [...lists.notes, { kind: 'withGaps' }, ...(shift ? [{ kind: 'fromZero' as const }] : [])];
  return { ok: true, value: { ...board, queens: queens.filter(({ column }) => column > 0) }, notes };
}

function readNumbers(text: string): QueensReading {
  if (holdsMoreThan(text, 2 * limits.queens)) return failure({ kind: 'tooMany' });
  const lists = readLists(text);
  if (!lists.ok) return lists;
  const { value: rows, notes } = lists;
  if (rows.length === 1) return fromList(rows[0], notes);
  if (rows.every(({ length }) => length === 2)) return fromPairs(rows, notes);
  const [top, bottom] = rows;
  if (rows.length === 2 && top.length === bottom.length && top.every((row, index) => row === top[0] + index)) {
    return fromPairs(
      top.map((row, index) => [row, bottom[index]]),
      notes,
    );
  }
  if (areSeveral(rows)) return failure({ kind: 'several' });
  return fromList(rows.flat(), [...notes, { kind: 'linesJoined' }]);
}

/**
 * NumPy's masks, a spreadsheet's tick boxes, and the 1.000e+00 that NumPy and Matlab save, as 1s and 0s.
 * A lone "True" is a program's remark.
 */
function withBits(text: string): string {
  const opening = text.slice(0, 9999);
  if (/\de\+0/i.test(opening)) return text.replace(/(?<![\d.])([01])(?:\.0*)?e\+0+\b/gi, '$1');
  if (!/false[ \t,;]{1,9}(?:true|false)/i.test(opening)) return text;
  return text.replace(/(?<!^)\btrue\b|\btrue\b(?!$)/gim, '1').replace(/(?<!^)\bfalse\b|\bfalse\b(?!$)/gim, '0');
}

function readPlain(text: string): QueensReading {
  // The notation shows in the first lines, and a long list is then split only once.
  const opening = linesOf(text.slice(0, 99_999));
  if (isDrawing(opening)) return readDrawnBoard(linesOf(text));
  const isChess = opening.some(namesSquares) && !opening.some((line) => /^[-\d\s,;"]+$/.test(line) && /\d/.test(line));
  return isChess ? readChess(linesOf(text)) : readNumbers(text);
}

/** A first line such as "4" or "4 x 4", above more than numbers that stand singly or in pairs. */
const sizeLine = /^\s*((\d+)(?: ?[x× ] ?\2)?) ?\n(?=\s*\S)(?!\s*\d+(?:[ \t,;]+\d+)? ?$)/m;

function readUnderSize(text: string): QueensReading | undefined {
  const line = sizeLine.exec(text.slice(0, 9999));
  if (line?.index !== 0) return undefined;
  const read = readPlain(text.slice(line[0].length));
  const isThatSize = !read.ok || [read.value.rows, read.value.columns].every((side) => side === Number(line[2]));
  return isThatSize ? noting(ignoredLines([[line[1]]]), read) : undefined;
}

/** Reads a list of columns, a drawn board, a matrix of 0s and 1s, chess squares, FEN, or pairs of row and column. */
export function readQueens(text: string): QueensReading {
  if (namesMoreThan(text, limits.queens)) return failure({ kind: 'tooMany' });
  const listed = readWithGaps(text);
  if (listed) return listed;
  // On a board drawn in dashes, an empty row is not a ruled line.
  const isDashed = /^(?:-+Q-*|Q-+)\r?$/im.test(text.slice(0, 9999));
  const plain = plainText(isDashed ? text.replaceAll('-', '.') : withBits(text), limits.cells);
  if (!plain.ok) return plain;
  return noting(plain.notes, readFen(plain.value) ?? readUnderSize(plain.value) ?? readPlain(plain.value));
}
