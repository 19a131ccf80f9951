import { folded, isNormalMagic, upTo } from '../../../brute.ts';
import { endings, mirrored } from './boards.ts';

export const slips = (_, answer) => ({
  tilesDirectionForTheBlanks: mirrored(answer),
  wrongSum: answer.slice(0, -1),
  gaveUpTooSoon: 'no',
});

export function candidates({ missing }, answer) {
  const start = [...upTo(16).filter((tile) => tile !== missing), 0];
  return endings(start, answer, (cells) => isNormalMagic(folded(cells.map((tile) => tile || missing))));
}
