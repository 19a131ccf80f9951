import type { Kind, Note } from '../../../../core/exercise/kind.ts';
import { right, wrong } from '../../../../core/exercise/marking.ts';
import type { Grid } from '../../../../core/math/grid.ts';
import { finish } from '../../../../core/math/steps.ts';
import { counted } from '../../../../core/words/phrases.ts';
import { goal } from '../../math/goal.ts';
import { linearConflict, manhattan } from '../../math/shortest/heuristics.ts';
import { idaStar } from '../../math/shortest/idaStar.steps.ts';
import { replay } from '../../math/slide.ts';
import { sayClaimRefuted, sayLetters, saySolvedBoard } from '../../words/exercises.ts';
import { puzzleSlips } from '../../words/slips.ts';
import type { Played } from '../claim.ts';
import { drawWalk, solvedBoard } from '../drawBoard.ts';
import type { Play } from '../play.ts';
import { writeLetters } from '../route.ts';
import { differsFrom, type Game, sliding, slidingWidget } from '../sliding.ts';

type Instance = { start: Grid; distance: number };

const shortest = (board: Grid): string => finish(idaStar(board, linearConflict));

/** The slides that keep to a shortest way. No board further off than one wasted slide is ever searched. */
function soundPart({ start, distance }: Instance, { slides }: Play): string {
  let moves = '';
  for (const { direction } of slides) {
    if (shortest(replay(start, moves + direction)).length !== distance - moves.length - 1) break;
    moves += direction;
  }
  return moves;
}

function hints(instance: Instance, play: Play): Note[] {
  const sound = soundPart(instance, play);
  const board = replay(instance.start, sound);
  const rest = shortest(board);
  const isAstray = sound.length < play.slides.length;
  if (rest === '')
    return [
      { message: isAstray ? `The board was solved after slide ${sound.length}. Stop there.` : sayClaimRefuted() },
    ];
  const opening = isAstray
    ? `No shortest solution continues from your slide ${sound.length + 1}. Go back to just before it.`
    : `${sound ? 'You are on a shortest way. ' : ''}The tiles are ${counted(manhattan(board), 'step')} from home in all, so at least that many slides remain.`;
  return [
    { message: opening },
    { message: `From ${isAstray ? 'there' : 'here'} it takes exactly ${counted(rest.length, 'slide')}.` },
    { message: `Go on with ${rest.slice(0, 3)}.` },
  ];
}

const gameOf = (instance: Instance): Game => ({
  start: instance.start,
  fault: differsFrom(goal(instance.start)),
  hints: (play) => hints(instance, play),
  finished(play) {
    if (play.slides.length === instance.distance)
      return right(`No solution has fewer than ${instance.distance} slides.`);
    const message = `This solves it in ${play.slides.length} slides, and fewer will do. Slide ${soundPart(instance, play).length + 1} is the first that leaves every shortest way.`;
    return wrong({ slip: puzzleSlips.notTheShortest, message });
  },
});

export const solveFewest: Kind<Instance, Played<Play>> = {
  name: 'solveFewest',
  title: 'Solve it in the fewest slides',
  version: 1,
  sizes: [6, 10, 14],
  sizeName: 'Least distance',

  generate(size, random) {
    const distance = size + random(4);
    for (;;) {
      const { board } = drawWalk(solvedBoard(3), distance, random);
      // Past the first size, some tile must step away from its home.
      if ((size === 6 || manhattan(board) < distance) && shortest(board).length === distance)
        return { start: board, distance };
    }
  },

  question: (instance) => ({
    text: 'Solve this board in as few slides as possible.',
    conventions: `${saySolvedBoard()} ${sayLetters()} Pushing two tiles at once counts as two slides.`,
    pictures: [],
    widget: slidingWidget(gameOf(instance)),
  }),

  ...sliding(gameOf),

  solve({ start, distance }) {
    const [moves, bound] = [shortest(start), manhattan(start)];
    const proof =
      bound === distance
        ? 'That meets the bound, so no solution is shorter.'
        : `All solutions have lengths of the same parity, and a search of every word of up to ${distance - 2} slides finds none, so this is a shortest.`;
    return {
      steps: [
        `Add up the rows and columns between each tile and its home. The total is ${bound}, and a slide lowers it by at most 1.`,
        `${moves} solves the board in ${distance} slides. ${proof}`,
      ],
      answer: writeLetters(start, moves),
    };
  },
};
