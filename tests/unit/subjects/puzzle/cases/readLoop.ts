import { upTo } from '../../../brute.ts';
import { inverted, rowOf, rowSlips, swapped } from '../../permutation/cases/rows.ts';
import { alongLoop, tilesOnly } from './boards.ts';

export const slips = ({ cells }, answer) => ({
  ...rowSlips(answer),
  'Read in the other order': tilesOnly(cells).join(' '),
  'Gave the inverse': inverted(rowOf(answer)).join(' '),
  'Counted the blank': rowOf(answer).toSpliced(10, 0, 16).join(' '),
  'Wrong entry': swapped(rowOf(answer)).join(' '),
});

export function candidates({ cells }) {
  const row = alongLoop(cells).slice(0, 15);
  return upTo(15, 0).flatMap((i) => upTo(15, 0).map((j) => [row.with(i, row[j]).with(j, row[i]).join(' '), i === j]));
}
