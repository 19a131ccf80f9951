import type { JSX } from 'preact';
import { type Cell, includesCell } from '../../../src/core/math/grid.ts';
import { attackPairs } from '../../../src/subjects/queens/math/attackPairs.ts';
import { placementOf } from '../../../src/subjects/queens/notation/queensPicture.ts';
import { sayQueenSquare } from '../../../src/subjects/queens/words/squares.ts';
import type { Face } from '../../kit/board/Board.tsx';
import { type DrawingProps, type Drawings, toneAt } from '../../kit/board/drawing.ts';
import { QueensBoard } from './QueensBoard.tsx';
import './queens.css';

function QueensDrawing(props: DrawingProps<'queens'>): JSX.Element {
  const { picture, setting, label = 'Queens', marks, onPick } = props;
  const placement = placementOf(picture);
  const isHeld = (cell: Cell): boolean => includesCell(placement.queens, cell);
  // Nothing judges a cell's queens, so there the picture finds the attacks itself.
  const attacks = setting === 'cell' ? attackPairs(placement) : marks.flatMap(({ lines = [] }) => lines);
  const sizes = { question: Math.min(2.4, 20 / placement.rows), aside: 8.7 / placement.rows, report: 2.6, cell: 2.1 };

  function face(cell: Cell): Face {
    const tone = toneAt(cell, props);
    if (!tone || tone === 'current') return {};
    return { tone, text: isHeld(cell) ? undefined : '•', spoken: `${sayQueenSquare(isHeld(cell), false)}, marked` };
  }
  return (
    <QueensBoard
      label={label}
      placement={placement}
      attacks={attacks.filter((ends) => ends.some(isHeld))}
      toneOf={(queen) => toneAt(queen, props)}
      face={face}
      cellSize={sizes[setting]}
      rulers={setting === 'question' || setting === 'report'}
      onPick={onPick}
    />
  );
}

export const drawings: Drawings = { queens: QueensDrawing };
