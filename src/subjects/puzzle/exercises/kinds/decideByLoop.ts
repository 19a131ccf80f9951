import type { Grid } from '../../math/grid.ts';
import type { Kind } from '../kind.ts';
import { counting, verdictWidget } from '../puzzle/counting.ts';
import { loopCount } from '../puzzle/counts.ts';
import { drawForLoop } from '../puzzle/drawCountable.ts';
import { loopQuestion } from '../puzzle/loopQuestion.ts';

export const decideByLoop: Kind<Grid> = {
  name: 'decideByLoop',
  title: 'Decide by the loop',
  version: 1,
  sizes: [15, 16],
  sizeName: 'Places',
  generate: drawForLoop,
  question: (board) => loopQuestion(board, verdictWidget, ', and say whether the board is solvable'),
  ...counting(loopCount, true),
};
