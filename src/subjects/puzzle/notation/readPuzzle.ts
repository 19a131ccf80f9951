import { isRun } from '../../../core/math/census.ts';
import type { Grid } from '../../../core/math/grid.ts';
import { range } from '../../../core/math/range.ts';
import { type GridNote, type GridProblem, type GridRules, readGrid } from '../../../core/notation/readGrid.ts';
import { failure, type Reading } from '../../../core/notation/reading.ts';

export type PuzzleProblem = GridProblem | { kind: 'tooSmall' };

export type PuzzleNote = GridNote | { kind: 'lastIsBlank'; value: number };

const isBlank = (cell: string): boolean =>
  /^(?:_*|\.{1,2}|-{1,2}|[x×*·□]{1,2}|blank|empty|none|null|nan?)$/i.test(cell);

const rules: GridRules = {
  isBlank,
  fits: (rows) => {
    const values = rows.flat().map((cell) => (isBlank(cell) ? 0 : Number(cell)));
    return isRun(values, values.includes(0) ? 0 : 1);
  },
  lacks: (rows, line) => {
    const cells = rows.flat();
    const isOfMissingRow = (cell: string): boolean =>
      cells.length < Number(cell) && Number(cell) <= cells.length + rows[0].length;
    // A board that has its blank and no tile too large is whole, whatever numbers its title holds.
    const hasBlank = cells.some((cell) => cell === '0' || isBlank(cell));
    return cells.some(isOfMissingRow) || (!hasBlank && line.some(isOfMissingRow));
  },
};

/** Whether the rows are whole boards, one under another. */
function areStacked(cells: Float64Array, columns: number): boolean {
  const size = cells.length / cells.reduce((blanks, tile) => blanks + Number(tile === 0), 0);
  if (size === cells.length || size % columns !== 0 || size < 2 * columns) return false;
  return range(1, cells.length / size).every((board) => isRun(cells.subarray((board - 1) * size, board * size), 0));
}

/** Reads a sliding puzzle, with 0 for its blank however that was written. */
export function readPuzzle(text: string): Reading<Grid, PuzzleProblem, PuzzleNote> {
  const read = readGrid(text, rules);
  if (!read.ok) return read;
  if (read.value.rows < 2) return failure({ kind: 'tooSmall' });
  const cells = new Float64Array(read.value.cells);
  if (areStacked(cells, read.value.columns)) return failure({ kind: 'several' });
  const last = cells.indexOf(cells.length);
  if (cells.includes(0) || last < 0) return read;
  cells[last] = 0;
  return {
    ok: true,
    value: { ...read.value, cells },
    notes: [...read.notes, { kind: 'lastIsBlank', value: cells.length }],
  };
}
