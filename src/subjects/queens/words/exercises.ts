import { listed } from '../../../core/words/phrases.ts';

export const sayQueensFormat = (): string =>
  'Write the column of each row’s queen, chess squares (a1 is at the bottom left), or a drawing.';

export const sayQueensConvention = (): string =>
  'A queen attacks along her row, her column and both diagonals. Rows count from the top and columns from the left, both from 1.';

export const sayColumnList = (columns: number[]): string =>
  `${columns.length === 1 ? 'column' : 'columns'} ${listed(columns.map(String))}`;
