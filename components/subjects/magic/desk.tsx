import { type DeskSetup, sayToFill, typedRows } from '../../kit/desk.ts';

export const desk: DeskSetup = {
  tab: 'Magic square',
  hint: 'One row on each line. Spreadsheet cells, Matlab, TeX and Markdown are read too.',
  example: '17 24  1  8 15\n23  5  7 14 16\n 4  6 13 21 22\n10 12 19 20  3\n11 18 25  2  9',
  shape: { rows: 3, columns: 3 },
  dimensions: [{ name: 'Order', sets: ['rows', 'columns'] }],
  rowsOf: typedRows,
  sayUnfilled: (empty) => sayToFill(empty),
};
