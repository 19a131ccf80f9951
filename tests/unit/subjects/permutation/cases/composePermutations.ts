import { everyRow, inverted, product, rowOf, rowSlips, same } from './rows.ts';

export const slips = ({ p, q }, answer) => ({
  ...rowSlips(answer),
  composedInTheOtherOrder: product(q, p).join(' '),
  gaveTheInverse: inverted(rowOf(answer)).join(' '),
});

export const candidates = ({ p, q }) => everyRow(4, (row) => same(row, product(p, q)));
