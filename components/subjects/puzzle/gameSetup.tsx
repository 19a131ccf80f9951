import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Cell, indexOf } from '../../../src/core/math/grid.ts';
import { game } from '../../../src/subjects/puzzle/game.ts';
import { neighbour, type Slide } from '../../../src/subjects/puzzle/math/slide.ts';
import { sayAim, sayStuck } from '../../../src/subjects/puzzle/words/game.ts';
import type { Face } from '../../kit/board/Board.tsx';
import type { GameBoardProps, GameSetup } from '../../kit/game/setup.ts';
import { NextSlide } from './NextSlide.tsx';
import { OwnPuzzle } from './own/OwnPuzzle.tsx';
import { lookOfProgress, Purpose } from './Purpose.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';

function View({ board, tip, onMove, onRemark }: GameBoardProps): JSX.Element {
  useEffect(() => onRemark(), [String(board.cells)]);
  const progress = lookOfProgress(board);
  const look = (tile: number, cell: Cell): Face | undefined =>
    indexOf(board, cell) === tip?.move[0] ? { tone: 'attention', strong: true } : progress(tile);
  function push(slides: Slide[]): void {
    const { blank, direction } = slides[slides.length - 1];
    onMove([neighbour(board, indexOf(board, blank), direction), 0]);
  }
  return (
    <div class="game-board">
      <PuzzleBoard board={board} cellSize={9} look={look} onSlide={push} onStuck={(tile) => onRemark(sayStuck(tile))}>
        {tip && tip.about.length > 0 && <Purpose aim={{ to: tip.about }} />}
        {tip && <NextSlide board={board} from={tip.move[0]} />}
      </PuzzleBoard>
    </div>
  );
}

export const gameSetup: GameSetup = {
  game,
  spawn: () =>
    new Worker(new URL('../../../src/subjects/puzzle/workers/puzzleGame.ts', import.meta.url), { type: 'module' }),
  title: 'Sliding puzzle',
  tab: 'Sliding',
  unit: 'slide',
  sayAim: ({ cells }, isTouched) => sayAim(cells.length - 1, isTouched),
  chapter: { id: 'puzzle/shortest', question: 'How is a shortest solution found?' },
  View,
  tool: { id: 'solve', tab: 'Solve my puzzle', View: OwnPuzzle },
};
