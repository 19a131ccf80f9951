import type { Marking, Note, Random, Solution } from '../../../core/exercise/kind.ts';
import { right, wrong } from '../../../core/exercise/marking.ts';
import type { Draft, Gesture, Widget } from '../../../core/exercise/question.ts';
import { type Cell, cellsOf, includesCell } from '../../../core/math/grid.ts';
import type { Picture } from '../../../core/picture/picture.ts';
import { sayCell } from '../../../core/words/sayPlaces.ts';
import { shareLine } from '../math/lineThrough.ts';
import { columnsOf } from '../math/placement.ts';
import { queensPicture } from '../notation/queensPicture.ts';
import { sayColumnList } from '../words/exercises.ts';
import { queensSlips } from '../words/slips.ts';
import { boardOf, queensFindings, toggled } from './attempt.ts';
import { placingHints } from './placingHints.ts';
import { openRows } from './search.ts';

/** A board on which the given queens are to be joined by others. */
export type Begun = { n: number; givens: Cell[] };

export const opening = 'Cross out the attacked squares, and always go on in a row that has the fewest safe ones.';

const ownOf = ({ givens }: Begun, queens: Cell[]): Cell[] => queens.filter((queen) => !includesCell(givens, queen));

/** The student's own queens are marked, where there are others to tell them from. */
function pictureOf({ n, givens }: Begun, own: Cell[]): Picture {
  return { ...queensPicture(boardOf(n, [...givens, ...own])), ...(givens.length > 0 && { chosen: own }) };
}

/** Queens of which none attacks another. */
export function drawGivens(n: number, count: number, random: Random): Cell[] {
  const givens: Cell[] = [];
  let safe = cellsOf({ rows: n, columns: n });
  while (givens.length < count) {
    const queen = safe[random(safe.length)];
    givens.push(queen);
    safe = safe.filter((cell) => !shareLine(queen, cell));
    if (safe.length === 0) return drawGivens(n, count, random);
  }
  return boardOf(n, givens).queens;
}

export function completingWidget(board: Begun): Widget {
  return { sort: 'pick', picture: pictureOf(board, []), how: 'Pick squares on the board, or type here.' };
}

export function markCompletion({ n, givens }: Begun, queens: Cell[]): Marking {
  const left = givens.filter((queen) => !includesCell(queens, queen));
  if (left.length > 0 && queens.length >= n) {
    return wrong({
      slip: queensSlips.givenQueenMoved,
      message: `The queen in ${sayCell(left[0])} must stay.`,
      cells: left,
    });
  }
  const findings = queensFindings(n, [...left, ...queens]);
  return findings.length > 0 ? wrong(...findings) : right(`None of the ${n} queens attacks another.`);
}

export const completionHints = (board: Begun, queens: Cell[]): Note[] =>
  placingHints(board.n, board.givens, ownOf(board, queens));

/** The steps by which the search `added` its queens. */
export function completionSteps(board: Begun, added: Cell[]): Solution & { answer: string } {
  const { n, givens } = board;
  const steps = added.map(({ row, column }, index) => {
    const [{ safe }] = openRows(n, [...givens, ...added.slice(0, index)]);
    if (safe.length === 1) return `Row ${row} is safe only in column ${column}.`;
    const failed = safe.filter((other) => other < column);
    const tried = failed.length > 0 ? `; trying ${sayColumnList(failed)} leads to a dead end` : '';
    return `Row ${row} is safe in ${sayColumnList(safe)}${tried}. Take column ${column}.`;
  });
  const answer = columnsOf(boardOf(n, [...givens, ...added])).join(' ');
  return { steps: [opening, steps.join(' ')], picture: pictureOf(board, added), answer };
}

export const completionDraft = (board: Begun, queens: Cell[]): Draft => ({
  picture: pictureOf(board, ownOf(board, queens)),
});

export function editCompletion(board: Begun, queens: Cell[], gesture: Gesture): string | undefined {
  if (!('cell' in gesture) || includesCell(board.givens, gesture.cell)) return undefined;
  return toggled(board.n, [...board.givens, ...ownOf(board, queens)], gesture.cell);
}
