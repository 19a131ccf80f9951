import type { Kind } from '../../../../core/exercise/kind.ts';
import type { Grid } from '../../../../core/math/grid.ts';
import { type Counted, counting } from '../counting.ts';
import { loopCount } from '../counts.ts';
import { drawForLoop } from '../drawCountable.ts';
import { loopQuestion } from '../loopQuestion.ts';

export const countAlongLoop: Kind<Grid, Counted> = {
  name: 'countAlongLoop',
  title: 'Count along the loop',
  version: 1,
  sizes: [15, 16],
  sizeName: 'Places',
  generate: drawForLoop,
  question: (board) => loopQuestion(board),
  ...counting(loopCount),
};
