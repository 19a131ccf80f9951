import type { JSX } from 'preact';
import { type Cell, cellsOf, includesCell, type Shape } from '../../../src/core/math/grid.ts';
import { attackPairs } from '../../../src/subjects/queens/math/attackPairs.ts';
import { checkQueens } from '../../../src/subjects/queens/math/checkQueens.ts';
import { shareLine } from '../../../src/subjects/queens/math/lineThrough.ts';
import { listSolutions } from '../../../src/subjects/queens/math/listSolutions.ts';
import { placedOn, widened } from '../../../src/subjects/queens/math/widened.ts';
import { sayAttempt } from '../../../src/subjects/queens/words/board.ts';
import { sayBoard } from '../../../src/subjects/queens/words/counts.ts';
import { sayQueenSquare } from '../../../src/subjects/queens/words/squares.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { QueensBoard } from './QueensBoard.tsx';
import { Threats } from './Threats.tsx';
import { useQueens } from './useQueens.ts';

/** A board on which the reader places queens, and sees what they attack. */
export function PlayBoard({ shape, opening }: { shape: Shape; opening: Cell[] }): JSX.Element {
  const { placement, toggle, setQueens } = useQueens(shape, opening);
  const { queens } = placement;
  const { ok, attacks } = checkQueens(placement);
  const isEmpty = (cell: Cell): boolean => !includesCell(queens, cell);
  const isAttacked = (cell: Cell): boolean => queens.some((queen) => shareLine(queen, cell));
  const empty = cellsOf(shape).filter(isEmpty);
  const threatened = empty.filter(isAttacked);
  const [solution] = listSolutions(widened(shape), 1);

  return (
    <>
      <QueensBoard
        placement={placement}
        label={`The ${sayBoard(shape)}`}
        rulers
        attacks={attackPairs(placement)}
        toneOf={() => (ok ? 'holds' : undefined)}
        face={(cell) => (isEmpty(cell) ? { spoken: sayQueenSquare(false, isAttacked(cell)) } : {})}
        onPick={toggle}
      >
        {!ok && <Threats cells={threatened} />}
      </QueensBoard>
      <p class="sentence" aria-live="polite">
        {sayAttempt(shape, queens.length, attacks, empty.length - threatened.length)}
      </p>
      <div class="buttons">
        <Button onPress={queens.length > 0 && (() => setQueens([]))}>Clear</Button>
        <Button onPress={solution !== undefined && (() => setQueens(placedOn(shape, solution).queens))}>
          {solution ? 'Show a solution' : 'There is no solution'}
        </Button>
      </div>
    </>
  );
}
