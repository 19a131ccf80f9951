import type { JSX } from 'preact';
import { at, type Cell, copyOf, emptySquare, put, type Square, sameCell } from '../../../src/core/math/grid.ts';
import { diagonalWalk, move, type WalkStep } from '../../../src/subjects/magic/math/diagonalWalk.steps.ts';
import listing from '../../../src/subjects/magic/math/diagonalWalk.steps.ts?listing';
import { digits } from '../../../src/subjects/magic/math/digits.ts';
import { sayEmptySquare, sayFinished, sayWalkStep } from '../../../src/subjects/magic/words/walk.ts';
import { Board, type Face } from '../../kit/board/Board.tsx';
import { type Animation, type Opening, Player, type Scene } from '../../kit/player/Player.tsx';
import { orderField } from './orderField.ts';
import { Sums } from './Sums.tsx';
import { originOf, WalkArrows } from './WalkArrows.tsx';

function View({ input: n, state: square, step, atEnd }: Scene<number, WalkStep, Square>): JSX.Element {
  const blocked = step?.label === 'drop' && move(originOf(step, n), -1, +1, n);

  function face(cell: Cell): Face {
    const text = at(square, cell);
    if (text === 0 || !step) return {};
    if (text === step.number) return { text, tone: 'current', strong: true };
    if (blocked && sameCell(cell, blocked)) return { text, tone: 'conflict' };
    const onThisRun = !atEnd && digits(text, n).q === digits(step.number - 1, n).q;
    return { text, tone: onThisRun ? 'current' : undefined };
  }

  return (
    <Board
      shape={square}
      label={`Square of order ${n}`}
      face={face}
      margin={{ top: 1, right: 1.1, bottom: 0.8, left: 0.3 }}
    >
      {atEnd ? <Sums square={square} /> : step && <WalkArrows step={step} n={n} />}
    </Board>
  );
}

const animation: Animation<number, WalkStep, Square> = {
  field: orderField(1, 15),
  run: diagonalWalk,
  listing,
  start: emptySquare,
  apply(square, { cell, number }) {
    const next = copyOf(square);
    put(next, cell, number);
    return next;
  },
  View,
  say: ({ input: n, step, atEnd }) =>
    step ? `${sayWalkStep(step, n)} ${atEnd ? sayFinished(n) : ''}` : sayEmptySquare(n),
  landmarks: [{ name: 'Next drop', test: ({ label }) => label === 'drop' }],
};

export function DiagonalWalk(opening: Opening): JSX.Element {
  return <Player animation={animation} {...opening} />;
}
