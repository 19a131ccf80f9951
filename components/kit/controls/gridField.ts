import type { Grid } from '../../../src/core/math/grid.ts';
import { readGrid } from '../../../src/core/notation/readGrid.ts';
import { sayNotAllowed } from '../../../src/core/words/field.ts';
import { sayGridNote, sayGridProblem } from '../../../src/core/words/sayGrid.ts';
import { sayShape } from '../../../src/core/words/sayPlaces.ts';
import type { Field } from './field.ts';

type Options = Pick<Field<Grid>, 'label' | 'hint' | 'presets'> & {
  least: number;
  most: number;
  /** Whether _ or a dot may stand for 0. */
  gaps?: boolean;
  objection?: (square: Grid) => string | undefined;
};

/** A field for a square of whole numbers, of any order from `least` to `most`. */
export function gridField({ least, most, gaps, objection, ...field }: Options): Field<Grid> {
  const allowed = `a square of order ${least} to ${most}`;
  const refusal = sayNotAllowed(allowed);
  return {
    ...field,
    read(text) {
      const read = readGrid(text, {
        isBlank: (cell) => Boolean(gaps) && /^[_.]?$/.test(cell),
        // No edge is taken for labels or totals: a Latin square's often look like them.
        fits: () => false,
        lacks: (rows) => rows.length === rows[0].length - 1,
      });
      if (!read.ok)
        return {
          ok: false,
          message: read.problem.kind === 'shapeUnknown' ? refusal : sayGridProblem(read.problem, refusal),
        };
      const { rows, columns, cells } = read.value;
      const square = { rows, columns, cells: Array.from(cells) };
      const isAllowed = rows === columns && least <= rows && rows <= most;
      const message = isAllowed ? objection?.(square) : sayNotAllowed(allowed, `This is ${sayShape(square)}.`);
      return message ? { ok: false, message } : { ok: true, value: square, said: read.notes.map(sayGridNote) };
    },
  };
}
