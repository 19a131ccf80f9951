import type { Kind } from '../../../../core/exercise/kind.ts';
import type { Grid } from '../../../../core/math/grid.ts';
import { goal } from '../../math/goal.ts';
import { sayLetters, saySolvedBoard } from '../../words/exercises.ts';
import type { Played } from '../claim.ts';
import { drawBoard } from '../drawBoard.ts';
import type { Play } from '../play.ts';
import { hintsTowards, legSolution, route } from '../route.ts';
import { differsFrom, type Game, sliding, slidingWidget } from '../sliding.ts';

type Instance = { start: Grid };

const gameOf = ({ start }: Instance): Game => ({
  start,
  fault: differsFrom(goal(start)),
  hints: ({ board }) => hintsTowards(board, goal(start)),
});

export const solveBoard: Kind<Instance, Played<Play>> = {
  name: 'solveBoard',
  title: 'Solve the board',
  version: 1,
  sizes: [3, 4, 5],
  sizeName: 'Side',

  generate: (side, random) => ({ start: drawBoard(side, random, true) }),

  question: (instance) => ({
    text: 'Solve this board, in as many slides as you like.',
    conventions: `${saySolvedBoard()} ${sayLetters()}`,
    pictures: [],
    widget: slidingWidget(gameOf(instance)),
  }),

  ...sliding(gameOf),

  solve: ({ start }) =>
    legSolution(
      start,
      route({ start }, goal(start)) ?? [],
      'Finish the rows from the top, and the last two rows column by column.',
    ),
};
