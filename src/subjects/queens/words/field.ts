import { numeral } from '../../../core/words/phrases.ts';

export function sayQueensHint(most: number): string {
  return `The column of each row’s queen, for up to ${most} rows`;
}

export function sayTooManyRows(rows: number, most: number): string {
  return `That board has ${numeral(rows)} rows, and this figure takes up to ${most}.`;
}

export const notSquare = 'This figure takes a square board.';

export function sayRowWithoutOne(row: number): string {
  return `This figure takes one queen in each row, and row ${row} has none or several.`;
}
