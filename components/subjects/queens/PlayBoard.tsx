import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Cell, cellsOf, includesCell, type Shape } from '../../../src/core/math/grid.ts';
import { attackPairs } from '../../../src/subjects/queens/math/attackPairs.ts';
import { checkQueens } from '../../../src/subjects/queens/math/checkQueens.ts';
import { shareLine } from '../../../src/subjects/queens/math/lineThrough.ts';
import { listSolutions } from '../../../src/subjects/queens/math/listSolutions.ts';
import type { Placement } from '../../../src/subjects/queens/math/placement.ts';
import { placedOn, widened } from '../../../src/subjects/queens/math/widened.ts';
import { sayAttempt } from '../../../src/subjects/queens/words/board.ts';
import { sayBoard } from '../../../src/subjects/queens/words/counts.ts';
import { sayQueenSquare } from '../../../src/subjects/queens/words/squares.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { ShapeChoice } from '../../kit/controls/ShapeChoice.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { QueensBoard } from './QueensBoard.tsx';
import { sizeField } from './sizeField.ts';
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

export function PlayRectangle({ opening }: { opening: Placement }): JSX.Element {
  const [shape, setShape] = useState({ rows: opening.rows, columns: opening.columns });
  return (
    <div class="stack">
      <ShapeChoice look="typed" least={1} most={12} shape={shape} onChange={setShape} />
      <PlayBoard shape={shape} opening={opening.queens} />
    </div>
  );
}

const field = sizeField(1, 12);

export function PlaySquare({ input, queens }: { input: number; queens: Cell[] }): JSX.Element {
  const entry = useEntry(field, input);
  return (
    <div class="stack">
      <Entry entry={entry} />
      <PlayBoard shape={{ rows: entry.value, columns: entry.value }} opening={queens} />
    </div>
  );
}
