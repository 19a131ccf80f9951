import { normalId } from './studentId.ts';

export const headings = {
  id: /^(?:(?:student|pupil|user|candidate|sis|sis user|sis login|matriculation|registration) ?)?(?:id(?: number)?|identifier|login)$|^(?:student|pupil|candidate|matriculation|registration) ?(?:number|no|nr)$|^user ?name$/,
  name: /^(?:(?:student|pupil|full) ?)?names?$|^(?:student|pupil)s?$/,
  first: /^(?:first|given|fore) ?names?$/,
  last: /^(?:last|family|sur) ?name$/,
  mail: /^e ?mail(?: address)?$/,
};

export const wordsOf = (cell: string): string =>
  normalId(cell)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

export const isHeading = (cell: string): boolean =>
  Object.values(headings).some((pattern) => pattern.test(wordsOf(cell)));

/** A title may stand this many rows above the headings. */
const deepestHeading = 10;

/** The row with the most headings, or −1. A word that recurs in its column, such as the role "Student", is none. */
export function headingRow(rows: string[][]): number {
  const top = rows.slice(0, deepestHeading);
  const recurs = (cell: string, column: number): boolean => top.filter((row) => row[column] === cell).length > 1;
  const scores = top.map(
    (row) =>
      row.filter((cell, column) => isHeading(cell) && !(/^(?:student|pupil)$/i.test(cell) && recurs(cell, column)))
        .length,
  );
  return scores.some(Boolean) ? scores.indexOf(Math.max(...scores)) : -1;
}
