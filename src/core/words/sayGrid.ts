import type { GridNote, GridProblem } from '../notation/readGrid.ts';
import type { TextNote, TextProblem } from '../notation/reading.ts';
import { counted, numeral } from './phrases.ts';
import { sayShape } from './sayPlaces.ts';
import { sayTextNote, sayTextProblem } from './sayText.ts';

export function sayUnevenRow({ row, found, expected }: { row: number; found: number; expected: number }): string {
  return `Row ${numeral(row)} has ${counted(found, 'entry', 'entries')}, where other rows have ${numeral(expected)}.`;
}

/** An unknown shape is left to the caller: a square and a puzzle need different advice. */
export function sayGridProblem(
  problem: TextProblem | Exclude<GridProblem, { kind: 'shapeUnknown' }>,
  limit: string,
): string {
  if (problem.kind === 'unevenRow') return sayUnevenRow(problem);
  if (problem.kind !== 'doubtfulLine') return sayTextProblem(problem, limit);
  return `A row is missing, and the line “${problem.text}” is not a row of numbers. Mend it, or add the row.`;
}

export function sayGridNote(note: TextNote | GridNote): string {
  switch (note.kind) {
    case 'totalsRow':
      return 'The last row holds totals, and was left out.';
    case 'totalsColumn':
      return 'The last column holds totals, and was left out.';
    case 'folded':
      return `The list was read row by row as a ${sayShape({ rows: note.order, columns: note.order })} grid.`;
    case 'bracketed':
      return `“(${note.digits})” was read as ${note.digits}. A negative number needs a minus sign.`;
    default:
      return sayTextNote(note);
  }
}
