import Papa from 'papaparse';
import { totalOf } from './assignment.ts';
import type { Gradebook } from './markClass.ts';
import { csvHead, sayMistakes } from './words/marking.ts';

/** The byte order mark tells a spreadsheet that this is UTF-8. File names are left out, since they vary by route. */
export function gradebookCsv({ questions, rows }: Gradebook): string {
  const lines = rows.map(({ student, marks, total, at }) => [
    student,
    ...marks.map(({ points }) => points),
    total,
    totalOf(questions),
    at.slice(0, 19).replace('T', ' '),
    sayMistakes(marks),
  ]);
  return `\ufeff${Papa.unparse([csvHead(questions), ...lines], { escapeFormulae: true })}\r\n`;
}
