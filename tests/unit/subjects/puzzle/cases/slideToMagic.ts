import { folded, isNormalMagic, upTo } from '../../../brute.ts';
import { endings, mirrored } from './boards.ts';

export const slips = (_, answer) => ({
  'Tile’s direction for the blank’s': mirrored(answer),
  'Wrong sum': answer.slice(0, -1),
  'Gave up too soon': 'no',
});

export function candidates({ missing }, answer) {
  const start = [...upTo(16).filter((tile) => tile !== missing), 0];
  return endings(start, answer, (cells) => isNormalMagic(folded(cells.map((tile) => tile || missing))));
}
