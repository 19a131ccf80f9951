import { everyRow, product, rowSlips } from './rows.ts';

export const slips = ({ row, p }, answer) => ({
  ...rowSlips(answer),
  shuffledByTheInverse: product(row, p).join(' '),
  cardsTakenForPlaces: product(p, row).join(' '),
});

export const candidates = ({ row, p }) => everyRow(5, (after) => row.every((card, i) => after[p[i] - 1] === card));
