import type { JSX } from 'preact';
import type { Grid } from '../../../src/core/math/grid.ts';
import { isSolved } from '../../../src/subjects/puzzle/math/goal.ts';
import { type RowsStep, rowByRow } from '../../../src/subjects/puzzle/math/rows/rowByRow.steps.ts';
import listing from '../../../src/subjects/puzzle/math/rows/rowByRow.steps.ts?listing';
import { blankIndex, neighbour, opposite, replay } from '../../../src/subjects/puzzle/math/slide.ts';
import { sayPurpose, sayRowsEnd, sayRowsStart } from '../../../src/subjects/puzzle/words/rows.ts';
import { saySlide } from '../../../src/subjects/puzzle/words/slides.ts';
import { type Animation, type Opening, Player } from '../../kit/player/Player.tsx';
import { lookOfProgress, Purpose } from './Purpose.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { puzzleField, upTo } from './puzzleField.ts';

const animation: Animation<Grid, RowsStep, Grid> = {
  field: puzzleField({ sizes: upTo(8) }),
  run: rowByRow,
  listing,
  start: (board) => board,
  apply: (board, { direction }) => replay(board, direction),
  View({ state: board, step, atEnd }) {
    const aim = atEnd ? undefined : step;
    return (
      <PuzzleBoard board={board} look={lookOfProgress(board, aim)}>
        {aim && <Purpose aim={aim} />}
      </PuzzleBoard>
    );
  },
  say({ state: board, step, atEnd }) {
    const ending = atEnd ? sayRowsEnd(isSolved(board)) : '';
    if (!step) return ending || sayRowsStart;
    const tile = board.cells[neighbour(board, blankIndex(board), opposite[step.direction])];
    return `${saySlide(tile, step.direction)}, ${sayPurpose(step)}. ${ending}`;
  },
};

export function RowByRow(opening: Opening): JSX.Element {
  return <Player animation={animation} {...opening} />;
}
