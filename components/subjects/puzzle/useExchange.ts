import { useState } from 'preact/hooks';
import { at, type Cell, type Grid, indexOf, sameCell } from '../../../src/core/math/grid.ts';
import { exchanged } from '../../../src/subjects/puzzle/math/slide.ts';
import { sayExchange } from '../../../src/subjects/puzzle/words/play.ts';
import type { PuzzleBoardProps } from './PuzzleBoard.tsx';

type Exchange = { sentence: string; picking: Pick<PuzzleBoardProps, 'onPick' | 'look'> };

/** Lifts two tiles out of the frame and exchanges them: the move that the rules forbid. */
export function useExchange(board: Grid, onChange: (board: Grid) => void): Exchange {
  const [held, hold] = useState<{ board: Grid; cell: Cell }>();
  const first = held?.board === board ? held.cell : undefined;
  return {
    sentence: sayExchange(first && at(board, first)),
    picking: {
      look: (_, cell) => (first && sameCell(first, cell) ? { tone: 'current', strong: true } : undefined),
      onPick(cell) {
        hold(first ? undefined : { board, cell });
        if (first && !sameCell(first, cell)) onChange(exchanged(board, indexOf(board, first), indexOf(board, cell)));
      },
    },
  };
}
