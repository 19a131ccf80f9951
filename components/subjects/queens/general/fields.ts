import type { Grid } from '../../../../src/core/math/grid.ts';
import { cellOf } from '../../../../src/core/math/grid.ts';
import { sayCell } from '../../../../src/core/words/sayPlaces.ts';
import { sayTextNote } from '../../../../src/core/words/sayText.ts';
import {
  faultIn,
  magicPuzzle,
  type Puzzle,
  sudokuPuzzle,
} from '../../../../src/subjects/queens/math/general/puzzles.ts';
import { readOptions } from '../../../../src/subjects/queens/notation/readOptions.ts';
import { readSudoku } from '../../../../src/subjects/queens/notation/readSudoku.ts';
import { sayOptionsProblem, saySudokuProblem } from '../../../../src/subjects/queens/words/general.ts';
import type { Field } from '../../../kit/controls/field.ts';
import { gridField } from '../../../kit/controls/gridField.ts';

function objectionTo(square: Grid, puzzle: Puzzle): string | undefined {
  const fault = faultIn(puzzle);
  return fault < 0 ? undefined : `The ${puzzle.start[fault]} in ${sayCell(cellOf(square, fault))} breaks a rule.`;
}

export const sudokuField: Field<Grid> = {
  label: 'Sudoku',
  hint: '81 or 16 digits, with a dot or 0 for a blank',
  read(text) {
    const read = readSudoku(text);
    if (!read.ok) return { ok: false, message: saySudokuProblem(read.problem) };
    const message = objectionTo(read.value, sudokuPuzzle(read.value));
    return message ? { ok: false, message } : { ok: true, value: read.value, said: read.notes.map(sayTextNote) };
  },
};

export const partialMagicField: Field<Grid> = gridField({
  label: 'Square',
  hint: 'Order 3 to 5, with _ for a blank',
  least: 3,
  most: 5,
  gaps: true,
  objection: (square) => objectionTo(square, magicPuzzle(square)),
});

/** An exact cover. The options name the items by number, from 1. */
export type Cover = { items: string[]; options: number[][] };

const [mostItems, mostOptions] = [10, 12];
const hint = `Up to ${mostOptions} options such as ACD, on up to ${mostItems} letters`;

export const coverField: Field<Cover> = {
  label: 'Options',
  hint,
  read(text) {
    const read = readOptions(text);
    if (!read.ok) return { ok: false, message: sayOptionsProblem(read.problem) };
    const items = [...new Set(read.value.join(''))].sort();
    if (items.length > mostItems || read.value.length > mostOptions)
      return { ok: false, message: `This is too large. ${hint}.` };
    const options = read.value.map((word) => [...word].sort().map((letter) => items.indexOf(letter) + 1));
    return { ok: true, value: { items, options }, said: read.notes.map(sayTextNote) };
  },
};
