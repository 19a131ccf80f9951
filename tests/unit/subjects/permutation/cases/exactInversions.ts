import { inversionsOf, upTo } from '../../../brute.ts';
import { everyRow, rowSlips } from './rows.ts';

export const slips = ({ n }, answer) => ({
  ...rowSlips(answer),
  tooFewInversions: upTo(n).join(' '),
  tooManyInversions: upTo(n).reverse().join(' '),
});

export const candidates = ({ k }) => everyRow(5, (row) => inversionsOf(row) === k);
