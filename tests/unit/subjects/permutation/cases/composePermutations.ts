import { everyRow, inverted, product, rowOf, rowSlips, same } from './rows.ts';

export const slips = ({ p, q }, answer) => ({
  ...rowSlips(answer),
  'Composed in the other order': product(q, p).join(' '),
  'Gave the inverse': inverted(rowOf(answer)).join(' '),
});

export const candidates = ({ p, q }) => everyRow(4, (row) => same(row, product(p, q)));
