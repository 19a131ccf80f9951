import { everyRow, product, rowSlips } from './rows.ts';

export const slips = ({ row, p }, answer) => ({
  ...rowSlips(answer),
  'Shuffled by the inverse': product(row, p).join(' '),
  'Cards taken for places': product(p, row).join(' '),
});

export const candidates = ({ row, p }) => everyRow(5, (after) => row.every((card, i) => after[p[i] - 1] === card));
