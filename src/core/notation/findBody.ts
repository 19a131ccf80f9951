import { commonest, hasWord, isNumber, isTotals } from './cells.ts';
import { excerpt, type TextNote } from './reading.ts';

/** The data lies in rows `start` to `end` − 1. */
export type Body = { start: number; end: number; notes: TextNote[] };

/** A number with a slip in it: a letter for the digit that it resembles, a stray character, or a blank run into it. */
const nearNumber = /^-?(?:[\dlIO]+|\d+\D\d?|(?=\D*\d)[\d_.xX*]{2,9})$/;

/** What a program writes in place of a number that it could not compute. */
export const failedNumber = /^(?:nan|-?inf(?:inity)?|#[a-z/0]+[!?]|#n\/a)$/i;

export function ignoredLines(rows: string[][]): TextNote[] {
  const texts = rows.map((cells) => cells.filter(Boolean).join(' ')).filter(Boolean);
  return texts.length === 0 ? [] : [{ kind: 'ignoredLines', first: excerpt(texts[0]), count: texts.length }];
}

/**
 * Finds the data between titles and footers. So that a mistyped row is never lost, a line is a row
 * if it has something like a number and no word, or is mostly entries and as wide as the others.
 */
export function findBody(rows: string[][], isEntry: (cell: string) => boolean = isNumber): Body {
  const isMostlyEntries = (filled: string[]): boolean => 2 * filled.filter(isEntry).length > filled.length;
  const sample = rows.slice(0, 50).map((cells) => cells.slice(0, 9999).filter(Boolean));
  const width = commonest(sample.filter(isMostlyEntries).map(({ length }) => length));
  const isRow = (cells: string[]): boolean => {
    const filled = cells.slice(0, 9999).filter(Boolean);
    if (isTotals(filled[0] ?? '')) return false;
    if (!filled.some((cell) => !isEntry(cell) && hasWord(cell) && !failedNumber.test(cell))) {
      return filled.some((cell) => isNumber(cell) || nearNumber.test(cell) || failedNumber.test(cell));
    }
    return isMostlyEntries(filled) && (filled.length === width || cells.length === width);
  };
  const start = Math.max(0, rows.findIndex(isRow));
  const end = rows.findLastIndex(isRow) + 1;
  return { start, end, notes: ignoredLines([...rows.slice(0, start), ...rows.slice(end)]) };
}
