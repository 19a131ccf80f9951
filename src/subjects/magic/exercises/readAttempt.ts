import type { Read } from '../../../core/exercise/marking.ts';
import type { Draft, Widget } from '../../../core/exercise/question.ts';
import { cellsOf, type Grid } from '../../../core/math/grid.ts';
import { readGrid } from '../../../core/notation/readGrid.ts';
import { writeGrid } from '../../../core/notation/writeGrid.ts';
import { gridPicture } from '../../../core/picture/picture.ts';
import { saySquareProblem } from '../words/check.ts';
import { sayOtherShape, saySquareFormat } from '../words/exercises.ts';

const gap = /(?<=^|[\s,;/[])[._?](?=$|[\s,;/\]])/g;

export function blankSquare(order: number): Grid {
  return { rows: order, columns: order, cells: new Array<number>(order * order).fill(0) };
}

/** Reads a square that may be unfinished: it may have gaps, which become 0, or lack its last rows. */
export function readAttempt(answer: string, order: number): Read<Grid> {
  if (answer.trim() === '') return { ok: true, value: blankSquare(order) };
  const fits = (rows: string[][]): boolean => rows.length === order && rows[0].length === order;
  const text = answer.replace(gap, '0');
  // The reader cannot tell the shape of a lone row, so that is given a row of gaps.
  const isOneRow = !/[\n/;]/.test(text.trim()) && text.match(/\d+/g)?.length === order;
  const read = readGrid(isOneRow ? `${text}\n${'0 '.repeat(order)}` : text, {
    isBlank: (cell) => cell === '',
    fits,
    lacks: (rows) => rows.length === order - 1,
  });
  if (!read.ok) return { ok: false, message: saySquareProblem(read.problem) };
  const { rows, columns, cells } = read.value;
  if (rows > order || columns !== order) return { ok: false, message: sayOtherShape(read.value, order) };
  const shape = { rows: order, columns: order };
  return { ok: true, value: { ...shape, cells: cellsOf(shape).map((_, index) => cells[index] ?? 0) } };
}

export function squareWidget(grid: Grid, blocks?: number): Widget {
  return { sort: 'square', picture: { ...gridPicture(grid), blocks }, format: saySquareFormat(), lines: grid.rows };
}

export function squareDraft(answer: string, order: number): Draft | undefined {
  const read = readAttempt(answer, order);
  return read.ok ? { picture: gridPicture(read.value) } : undefined;
}

export const writeSquare = (square: Grid): string => writeGrid(square, '.');
