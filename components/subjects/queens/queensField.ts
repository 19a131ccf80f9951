import { numeral } from '../../../src/core/words/phrases.ts';
import { checkQueens } from '../../../src/subjects/queens/math/checkQueens.ts';
import { columnsOf } from '../../../src/subjects/queens/math/placement.ts';
import { readQueens } from '../../../src/subjects/queens/notation/readQueens.ts';
import { sayQueensFinding, sayQueensNote, sayQueensProblem } from '../../../src/subjects/queens/words/check.ts';
import type { Field, Reading } from '../../kit/controls/field.ts';

function sayQueensHint(most: number): string {
  return `The column of each row’s queen, for up to ${most} rows`;
}

function sayTooManyRows(rows: number, most: number): string {
  return `That board has ${numeral(rows)} rows, and this figure takes up to ${most}.`;
}

const notSquare = 'This figure takes a square board.';

function sayRowWithoutOne(row: number): string {
  return `This figure takes one queen in each row, and row ${row} has none or several.`;
}

type Options = {
  label: string;
  most: number;
  /** Refuses a board with an attack. */
  solution?: boolean;
  /** Boards to offer, by name. */
  presets?: Record<string, number[]>;
};

/** A field for a square board with one queen in each row, in any notation that the checker reads. */
export function queensField({ label, most, solution, presets = {} }: Options): Field<number[]> {
  function read(text: string): Reading<number[]> {
    const reading = readQueens(text);
    if (!reading.ok) return { ok: false, message: sayQueensProblem(reading.problem) };
    const board = reading.value;
    if (board.rows !== board.columns) return { ok: false, message: notSquare };
    if (board.rows > most) return { ok: false, message: sayTooManyRows(board.rows, most) };
    const fault = checkQueens(board).findings.find(({ kind }) => solution || kind === 'offBoard');
    if (fault) return { ok: false, message: sayQueensFinding(fault, board) };
    const columns = columnsOf(board);
    if (columns.includes(0)) return { ok: false, message: sayRowWithoutOne(columns.indexOf(0) + 1) };
    return { ok: true, value: columns, said: reading.notes.map(sayQueensNote) };
  }
  return {
    label,
    hint: sayQueensHint(most),
    read,
    presets: Object.entries(presets).map(([name, columns]) => ({ name, text: () => columns.join(' ') })),
  };
}
