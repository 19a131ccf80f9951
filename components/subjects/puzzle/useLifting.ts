import { type Grid, indexOf } from '../../../src/core/math/grid.ts';
import { exchanged } from '../../../src/subjects/puzzle/math/slide.ts';
import { sayExchange } from '../../../src/subjects/puzzle/words/play.ts';
import { useExchange } from '../../kit/board/useExchange.ts';
import type { PuzzleBoardProps } from './PuzzleBoard.tsx';

type Exchange = { sentence: string; picking: Pick<PuzzleBoardProps, 'onPick' | 'look'> };

/** Lifts two tiles out of the frame and exchanges them: the move that the rules forbid. */
export function useLifting(board: Grid, onChange: (board: Grid) => void): Exchange {
  const [held, pick] = useExchange(board.cells, (first, second) => onChange(exchanged(board, first, second)));
  return {
    sentence: sayExchange(held === undefined ? undefined : board.cells[held]),
    picking: {
      look: (_, cell) => (indexOf(board, cell) === held ? { tone: 'current', strong: true } : undefined),
      onPick: (cell) => pick(indexOf(board, cell)),
    },
  };
}
