import { everyRow, inverted, rowOf, rowSlips } from './rows.ts';

export const slips = (_, answer) => ({ ...rowSlips(answer), gaveTheInverse: inverted(rowOf(answer)).join(' ') });

export const candidates = ({ before, after }) =>
  everyRow(4, (row) => before.every((card, i) => after[row[i] - 1] === card));
