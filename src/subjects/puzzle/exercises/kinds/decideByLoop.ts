import type { Kind } from '../../../../core/exercise/kind.ts';
import type { Grid } from '../../../../core/math/grid.ts';
import { type Counted, counting } from '../counting.ts';
import { loopCount } from '../counts.ts';
import { drawForLoop } from '../drawCountable.ts';
import { loopQuestion } from '../loopQuestion.ts';

export const decideByLoop: Kind<Grid, Counted> = {
  name: 'decideByLoop',
  title: 'Decide by the loop',
  version: 1,
  sizes: [15, 16],
  sizeName: 'Places',
  generate: drawForLoop,
  question: (board) => loopQuestion(board, ', and say whether the board is solvable'),
  ...counting(loopCount, true),
};
