import type { Kind } from '../../../../core/exercise/kind.ts';
import { wrong } from '../../../../core/exercise/marking.ts';
import { shuffled } from '../../../../core/exercise/shuffled.ts';
import { cellOf, type Grid } from '../../../../core/math/grid.ts';
import { range } from '../../../../core/math/range.ts';
import { sayCell } from '../../../../core/words/sayPlaces.ts';
import { oneAnswer } from '../../../permutation/exercises/oneAnswer.ts';
import { inverse } from '../../../permutation/math/permutation.ts';
import { boardFromLoop, loopCells, loopPermutation } from '../../math/loop/loop.ts';
import { puzzlePicture } from '../../notation/puzzlePicture.ts';
import { sayLoopConvention } from '../../words/exercises.ts';
import { puzzleSlips } from '../../words/slips.ts';

const { check, hints, solve } = oneAnswer((board: Grid) => {
  const wanted = loopPermutation(board);
  const cellAt = (place: number) => cellOf(board, loopCells[place - 1] - 1);
  return {
    wanted,
    rule: 'Follow the arrows from the top left corner, write down each tile that you pass, and skip the blank.',
    lead: (place) => ({
      message: `Which tile is at place ${place}, in ${sayCell(cellAt(place))}?`,
      cells: [cellAt(place)],
    }),
    reason: (place) => `Place ${place} is ${sayCell(cellAt(place))}, and holds ${wanted[place - 1]}.`,
    slips: [
      {
        gives: Array.from(board.cells).slice(0, 15),
        slip: puzzleSlips.readInTheOtherOrder,
        message: 'This is reading order. After the top row, the loop steps down and runs left.',
      },
      {
        gives: inverse(wanted),
        slip: puzzleSlips.gaveTheInverse,
        message: 'You have listed the place of each tile. The board’s permutation lists the tile at each place.',
      },
      {
        gives: [wanted[0], ...wanted.slice(1).reverse()],
        slip: puzzleSlips.wentRoundBackwards,
        message: 'The loop runs clockwise, and sets off along the top row.',
      },
    ],
  };
});

export const readLoop: Kind<Grid> = {
  name: 'readLoop',
  title: 'Read a board along the loop',
  version: 1,
  sizes: [4],
  sizeName: 'Side',

  generate: (_, random) => boardFromLoop(shuffled(range(1, 15), random)),

  question: (board) => ({
    text: 'Write down the permutation of this board: the tile at each of the places 1 to 15.',
    conventions: `${sayLoopConvention()} The blank is left out.`,
    pictures: [{ ...puzzlePicture(board), loop: true }],
    widget: { sort: 'text', format: 'Type the fifteen tiles in order, with spaces between them.' },
  }),

  check(board, answer) {
    const entries = answer.match(/\d+|_/g) ?? [];
    const blank = entries.findIndex((entry) => ['0', '16', '_'].includes(entry));
    if (entries.length !== 16 || blank < 0) return check(board, answer);
    const marking = check(board, entries.toSpliced(blank, 1).join(' '));
    // A gap, or tile 16 in place 16, leaves the same fifteen entries.
    if (marking.verdict !== 'right' || entries[blank] === '_' || entries.indexOf('16') === 15) return marking;
    const message = 'The order is right, but the blank’s home is not one of the 15 places. Leave it out.';
    return wrong({ slip: puzzleSlips.countedTheBlank, message, cells: [cellOf(board, 15)] });
  },

  hints,

  solve(board) {
    const row = loopPermutation(board);
    const part = (from: number, to: number): string => row.slice(from - 1, to).join(', ');
    const steps = [
      `The top row gives ${part(1, 4)}. Step down and go left for ${part(5, 7)}, then down and right for ${part(8, 10)}.`,
      `Pass over the blank, and go left along the bottom row for ${part(11, 13)}. The first column leads back up through ${part(14, 15)}.`,
    ];
    return { ...solve(board), steps };
  },
};
