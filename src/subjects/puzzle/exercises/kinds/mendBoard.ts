import { claimText, commonKeys } from '../../../../core/exercise/common.ts';
import type { Kind } from '../../../../core/exercise/kind.ts';
import { right, unreadable, wrong } from '../../../../core/exercise/marking.ts';
import { sayCheckNow } from '../../../../core/exercise/words.ts';
import { at, cellOf, type Grid } from '../../../../core/math/grid.ts';
import { checkPuzzle } from '../../math/checkPuzzle.ts';
import { cellsHolding, exchanged } from '../../math/slide.ts';
import { puzzlePicture } from '../../notation/puzzlePicture.ts';
import { readPuzzle } from '../../notation/readPuzzle.ts';
import { sayCountConvention } from '../../words/exercises.ts';
import { puzzleSlips } from '../../words/slips.ts';
import { readingCount } from '../counts.ts';
import { drawForReading } from '../drawCountable.ts';
import { readVerdict } from '../readVerdict.ts';

const format = 'Choose two cells on the board, or type what they hold, as in 3 7, with _ for the blank.';

const claimsSolvable = (answer: string): boolean =>
  !/\d/.test(answer) &&
  (readVerdict(answer) === true || /\b(?:none|nothing|already|no (?:need|exchange|swap))\b/i.test(answer));

/** The labels of the cells to exchange, which may also be given by typing the whole new board. */
function readLabels(board: Grid, answer: string): number[] | undefined {
  const labels = (answer.match(/\d+|_+|\bblank\b/gi) ?? []).map((word) => Number(word) || 0);
  const size = board.cells.length;
  const whole = labels.length >= size - 1 ? readPuzzle(answer) : undefined;
  if (whole?.ok && whole.value.cells.length === size) {
    const moved = Array.from(board.cells).filter((label, index) => label !== whole.value.cells[index]);
    return checkPuzzle(whole.value).parity && moved.length <= 2 ? moved : undefined;
  }
  return labels.length <= 2 && labels.every((label) => label < size) ? labels : undefined;
}

const cellsOfLabels = (board: Grid, labels: number[]): number[] =>
  labels.flatMap((label) => cellsHolding(board, label));

function mended(board: Grid, labels: number[]): Grid {
  const [a, b = a] = cellsOfLabels(board, labels);
  return labels.length > 0 ? exchanged(board, a, b) : board;
}

const anyTwo = 'Exchanging any two tiles changes the parity of the count.';

export const mendBoard: Kind<Grid> = {
  name: 'mendBoard',
  title: 'Mend the board, if it needs it',
  version: 1,
  sizes: [3, 4, 5],
  sizeName: 'Side',

  generate(side, random) {
    const isSolvable = random(3) === 0;
    for (;;) {
      const board = drawForReading(side, random);
      if (checkPuzzle(board).ok === isSolvable) return board;
    }
  },

  question: (board) => ({
    text: 'If this board is unsolvable, mend it by exchanging the contents of two cells. If it is solvable already, say so.',
    conventions: `One of the two cells may be the blank. ${sayCountConvention()}`,
    pictures: [],
    widget: { sort: 'pick', picture: puzzlePicture(board), keys: [commonKeys.solvable], format },
  }),

  check(board, answer) {
    const { total } = readingCount(board);
    if (claimsSolvable(answer)) {
      if (total % 2 === 0) return right(`Its count is ${total}, which is even.`);
      return wrong({ slip: puzzleSlips.miscounted, message: 'Its count is odd, so it does need mending.' });
    }
    const labels = readLabels(board, answer);
    if (labels?.length !== 2 || labels[0] === labels[1])
      return unreadable(`I cannot find one exchange here. ${format}`);
    const cells = cellsOfLabels(mended(board, labels), labels).map((index) => cellOf(board, index));
    if (total % 2 === 0)
      return wrong({
        slip: puzzleSlips.mendedASoundBoard,
        message: 'Its count was even before you touched it.',
        cells,
      });
    const after = readingCount(mended(board, labels)).total;
    if (after % 2 === 0) return right(`The count was ${total}, and now it is ${after}, which is even.`);
    const message = `The count goes from ${total} to ${after}, and is still odd. Moving a tile an odd number of steps into the blank changes the parity no more than a slide does.`;
    return wrong({ slip: puzzleSlips.countedTheBlank, message, cells });
  },

  hints(board, answer) {
    if (mendBoard.check(board, answer).verdict === 'right') return [{ message: sayCheckNow() }];
    const { steps, total } = readingCount(board);
    const usesBlank = total % 2 === 1 && readLabels(board, answer)?.includes(0);
    const opening = usesBlank
      ? 'The blank is not a tile, and an exchange with it need not change the parity.'
      : 'Find the count before you exchange anything.';
    return [opening, ...steps, ...(total % 2 === 1 ? [anyTwo] : [])].map((message) => ({ message }));
  },

  solve(board) {
    const { steps, total } = readingCount(board);
    if (total % 2 === 0)
      return { steps: [...steps, 'That is even, so the board needs no mending.'], answer: claimText.solvable };
    return { steps: [...steps, `That is odd. ${anyTwo} So 1 and 2 will do as well as any.`], answer: '1 2' };
  },

  draft(board, answer) {
    if (claimsSolvable(answer)) return { pressed: [commonKeys.solvable.id] };
    const labels = readLabels(board, answer);
    if (!labels) return undefined;
    const chosen = cellsOfLabels(board, labels).map((index) => cellOf(board, index));
    return { picture: { ...puzzlePicture(mended(board, labels)), chosen }, pressed: [] };
  },

  edit(board, answer, gesture) {
    if ('key' in gesture) return claimsSolvable(answer) ? '' : claimText.solvable;
    if (!('cell' in gesture)) return answer;
    const [labels, label] = [readLabels(board, answer) ?? [], at(board, gesture.cell)];
    const next = labels.includes(label)
      ? labels.filter((other) => other !== label)
      : [...(labels.length < 2 ? labels : []), label];
    return next.map((one) => one || '_').join(' ');
  },
};
