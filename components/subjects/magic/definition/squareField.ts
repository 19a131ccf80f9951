import type { Grid } from '../../../../src/core/math/grid.ts';
import { writeGrid } from '../../../../src/core/notation/writeGrid.ts';
import { sayNotAllowed } from '../../../../src/core/words/field.ts';
import { sayGridNote } from '../../../../src/core/words/sayGrid.ts';
import { construct } from '../../../../src/subjects/magic/math/construct.ts';
import { durer, khajuraho } from '../../../../src/subjects/magic/math/famousSquares.ts';
import { readSquare } from '../../../../src/subjects/magic/notation/readSquare.ts';
import { saySquareProblem } from '../../../../src/subjects/magic/words/check.ts';
import type { Field } from '../../../kit/controls/field.ts';

const allowed = 'orders 2 to 8, with numbers of up to three digits';

/** A square of the reader's own, magic or not. */
export const squareField: Field<Grid> = {
  label: 'Square',
  hint: `Any square: ${allowed}`,
  lines: 4,
  read(text) {
    const read = readSquare(text);
    if (!read.ok) return { ok: false, message: saySquareProblem(read.problem) };
    const { rows, cells } = read.value;
    const fits = rows >= 2 && rows <= 8 && Array.from(cells).every((value) => Math.abs(value) < 1000);
    return fits
      ? { ok: true, value: read.value, said: read.notes.map(sayGridNote) }
      : { ok: false, message: sayNotAllowed(allowed) };
  },
  presets: [
    { name: 'Dürer', text: () => writeGrid(durer) },
    { name: 'Khajuraho', text: () => writeGrid(khajuraho) },
    { name: 'Order 5', text: () => writeGrid(construct(5)) },
  ],
};

/** The length of a square's longest entry. */
export function digitsOf({ cells }: Grid): number {
  return Math.max(...Array.from(cells, (value) => String(value).length));
}
