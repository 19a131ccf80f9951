import type { Grid } from '../../math/grid.ts';
import type { Kind } from '../kind.ts';
import { counting, countWidget } from '../puzzle/counting.ts';
import { loopCount } from '../puzzle/counts.ts';
import { drawForLoop } from '../puzzle/drawCountable.ts';
import { loopQuestion } from '../puzzle/loopQuestion.ts';

export const countAlongLoop: Kind<Grid> = {
  name: 'countAlongLoop',
  title: 'Count along the loop',
  version: 1,
  sizes: [15, 16],
  sizeName: 'Places',
  generate: drawForLoop,
  question: (board) => loopQuestion(board, countWidget),
  ...counting(loopCount),
};
