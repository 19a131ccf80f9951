import { upTo } from '../../../brute.ts';
import { inverted, rowOf, rowSlips, swapped } from '../../permutation/cases/rows.ts';
import { alongLoop, tilesOnly } from './boards.ts';

export const slips = ({ cells }, answer) => ({
  ...rowSlips(answer),
  readInTheOtherOrder: tilesOnly(cells).join(' '),
  gaveTheInverse: inverted(rowOf(answer)).join(' '),
  countedTheBlank: rowOf(answer).toSpliced(10, 0, 16).join(' '),
  wrongEntry: swapped(rowOf(answer)).join(' '),
});

export function candidates({ cells }) {
  const row = alongLoop(cells).slice(0, 15);
  return upTo(15, 0).flatMap((i) => upTo(15, 0).map((j) => [row.with(i, row[j]).with(j, row[i]).join(' '), i === j]));
}
