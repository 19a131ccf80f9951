import type { Grid } from '../../../core/math/grid.ts';
import { type GridNote, type GridProblem, type GridRules, readGrid } from '../../../core/notation/readGrid.ts';
import { failure, type Reading } from '../../../core/notation/reading.ts';

export type SquareProblem = GridProblem | { kind: 'notSquare'; rows: number; columns: number };

const rules: GridRules = {
  isBlank: () => false,
  fits: (rows) => rows.length === rows[0].length,
  lacks: (rows) => rows.length > 1 && rows.length === rows[0].length - 1,
};

/** Reads a square of whole numbers. Whether it is magic is left to the check. */
export function readSquare(text: string): Reading<Grid, SquareProblem, GridNote> {
  const read = readGrid(text, rules);
  if (!read.ok) return read;
  const { rows, columns } = read.value;
  if (rows === columns) return read;
  return failure(columns > 2 && rows % columns === 0 ? { kind: 'several' } : { kind: 'notSquare', rows, columns });
}
