import type { JSX } from 'preact';
import type { Grid } from '../../../src/core/math/grid.ts';
import { rightLines } from '../../../src/subjects/magic/math/rightLines.ts';
import { sayMagicSoFar } from '../../../src/subjects/puzzle/words/play.ts';
import { Sums, sumsMargin } from '../magic/Sums.tsx';
import { Game } from './Game.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { usePlay } from './usePlay.ts';

/** A 4×4 board to be slid into a magic square, in which the blank counts as the number `blank`. */
export function MagicChallenge({ start, blank }: { start: Grid; blank: number }): JSX.Element {
  const play = usePlay(start);
  const square = { ...start, cells: Array.from(play.board.cells, (tile) => tile || blank) };
  const { right, lines, target } = rightLines(square);
  const done = right === lines;
  return (
    <Game play={play} done={done} sentence={!done && sayMagicSoFar(right, target)}>
      <PuzzleBoard board={play.board} onSlide={play.play} margin={sumsMargin}>
        <Sums square={square} />
      </PuzzleBoard>
    </Game>
  );
}
