import type { JSX } from 'preact';
import { at, type Cell, emptySquare, includesCell, type Square } from '../../../src/core/math/grid.ts';
import { fillMarkSwap, isMarked, type SwapStep } from '../../../src/subjects/magic/math/fillMarkSwap.steps.ts';
import listing from '../../../src/subjects/magic/math/fillMarkSwap.steps.ts?listing';
import { naturalSquare } from '../../../src/subjects/magic/math/naturalSquare.ts';
import { withExchange } from '../../../src/subjects/magic/math/withExchange.ts';
import { saySwapStep } from '../../../src/subjects/magic/words/swaps.ts';
import { sayEmptySquare, sayFinished } from '../../../src/subjects/magic/words/walk.ts';
import { Board, type Face } from '../../kit/board/Board.tsx';
import { type Animation, type Opening, Player, type Scene } from '../../kit/player/Player.tsx';
import { orderField } from './orderField.ts';
import { Sums, sumsMargin } from './Sums.tsx';
import { tilesOf } from './tilesOf.ts';

function look(cell: Cell, step?: SwapStep): Face | undefined {
  if (step?.label === 'fill') return step.row === cell.row ? { tone: 'current' } : undefined;
  const active = step && 'cell' in step ? [step.cell, ...(step.label === 'swap' ? [step.partner] : [])] : [];
  return includesCell(active, cell) ? { tone: 'current', strong: true } : undefined;
}

function View({ input: n, state: square, step }: Scene<number, SwapStep, Square>): JSX.Element {
  // A marked number is painted on the board, and only the others are tiles.
  const isFixed = (cell: Cell): boolean => step !== undefined && step.label !== 'fill' && isMarked(cell);
  const fixedFace = (cell: Cell): Face => ({
    text: at(square, cell),
    spoken: `${at(square, cell)}, marked`,
    tone: 'attention',
    ...look(cell, step),
  });
  return (
    <Board
      shape={square}
      label={`Square of order ${n}`}
      blocks={4}
      margin={sumsMargin}
      face={(cell) => (isFixed(cell) ? fixedFace(cell) : {})}
      tiles={tilesOf(square, (cell) => look(cell, step)).filter(({ cell }) => !isFixed(cell))}
    >
      {step && <Sums square={square} filling />}
    </Board>
  );
}

const animation: Animation<number, SwapStep, Square> = {
  field: orderField(4, 16),
  run: fillMarkSwap,
  listing,
  start: emptySquare,
  apply(square, step) {
    if (step.label === 'swap') return withExchange(square, step.cell, step.partner);
    if (step.label !== 'fill') return square;
    const natural = naturalSquare(square.rows);
    return { ...natural, cells: natural.cells.fill(0, step.row * square.columns) };
  },
  View,
  say: ({ input: n, state, step, atEnd }) =>
    step ? `${saySwapStep(step, state)} ${atEnd ? sayFinished(n) : ''}` : sayEmptySquare(n),
};

export function FillMarkSwap(opening: Opening): JSX.Element {
  return <Player animation={animation} {...opening} />;
}
