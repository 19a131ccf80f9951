import type { Wording } from '../../../core/exercise/question.ts';
import type { Grid } from '../../../core/math/grid.ts';
import { blankHome } from '../math/slide.ts';
import { puzzlePicture } from '../notation/puzzlePicture.ts';
import { sayLoopConvention } from '../words/exercises.ts';

/** Asks for a board's count along the loop, and then for whatever `more` says. */
export function loopQuestion(board: Grid, more = ''): Wording {
  const isHome = blankHome(board) === '';
  const task = isHome
    ? 'Count the inversions of this board along the loop'
    : 'Add the blank’s distance from home to the number of inversions along the loop';
  const blank = isHome
    ? 'The blank is not counted.'
    : 'The blank counts as tile 16, and its home as place 16, at the end of the list.';
  return {
    text: `${task}${more}.`,
    conventions: `${sayLoopConvention()} ${blank}`,
    pictures: [{ ...puzzlePicture(board), loop: true }],
  };
}
