import type { Kind } from '../../../../core/exercise/kind.ts';
import type { Grid } from '../../../../core/math/grid.ts';
import { puzzlePicture } from '../../notation/puzzlePicture.ts';
import { sayCountConvention } from '../../words/exercises.ts';
import { type Counted, counting } from '../counting.ts';
import { readingCount } from '../counts.ts';
import { drawForReading } from '../drawCountable.ts';

type Instance = { board: Grid };

export const decideSolvable: Kind<Instance, Counted> = {
  name: 'decideSolvable',
  title: 'Can it be solved?',
  version: 1,
  sizes: [3, 4, 5, 6],
  sizeName: 'Side',

  generate: (side, random) => ({ board: drawForReading(side, random) }),

  question: ({ board }) => ({
    text: 'Find the count of this board, and say whether the board is solvable.',
    conventions: sayCountConvention(),
    pictures: [puzzlePicture(board)],
  }),

  ...counting(({ board }: Instance) => readingCount(board), true),
};
