import type { Grid } from '../../../core/math/grid.ts';
import { excerpt, failure, type Success } from '../../../core/notation/reading.ts';
import { tableOf } from '../../../core/notation/tableOf.ts';
import { withoutTitles } from '../../../core/notation/withoutTitles.ts';

export type SudokuProblem = { kind: 'straySign'; text: string } | { kind: 'cellCount'; count: number };

type SudokuReading = Success<Grid> | { ok: false; problem: SudokuProblem };

const marks = /[\s,;/|+"\-[\]]/g;

/** As a spreadsheet has it: a blank is an empty cell, and a digit may be 4.0. Nothing, unless it is a square of those. */
function sheetOf(text: string): string | undefined {
  const rows = tableOf(text.split('\n').filter((line) => /[^ ]/.test(line)));
  const cells = rows.flat().map((cell) => cell.replace(/(?<=\d)\.0+$/, '') || '0');
  const isSquare = rows.length > 1 && rows.every(({ length }) => length === rows.length);
  return isSquare && cells.every((cell) => /^[\d._]$/.test(cell)) ? cells.join('') : undefined;
}

function cellsIn(text: string, notes: Success<Grid>['notes']): SudokuReading {
  const signs = sheetOf(text) ?? text.replace(marks, '');
  const stray = /[^\d._]+/.exec(signs)?.[0];
  if (stray) return failure({ kind: 'straySign', text: excerpt(stray) });
  const n = Math.sqrt(signs.length);
  if (n !== 4 && n !== 9) return failure({ kind: 'cellCount', count: signs.length });
  return { ok: true, value: { rows: n, columns: n, cells: Array.from(signs, (sign) => Number(sign) || 0) }, notes };
}

/** A sudoku is passed round as a run of digits, with or without rules and line ends. A blank is 0 in the grid. */
export function readSudoku(text: string): SudokuReading {
  // Text with nothing to leave out is not searched for it: a row such as "1. .4" would pass for a numbered line.
  const whole = cellsIn(text.normalize('NFKC').replace(/\r\n?/g, '\n'), []);
  if (whole.ok || whole.problem.kind === 'cellCount') return whole;
  const { value, notes } = withoutTitles(text);
  return cellsIn(value, notes);
}
