import { upTo } from '../../../brute.ts';
import { everyRow, product, rowSlips, same } from './rows.ts';

export const slips = ({ p }, answer) => ({
  ...rowSlips(answer),
  notInverted: p.join(' '),
  wroteTheRowBackwards: p.toReversed().join(' '),
});

export const candidates = ({ p }) => everyRow(4, (row) => same(product(row, p), upTo(4)));
