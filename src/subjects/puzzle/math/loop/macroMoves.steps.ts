import type { Grid } from '../../../../core/math/grid.ts';
import { replay } from '../slide.ts';
import type { Played } from './LoopPlay.ts';
import { type Macro, slidesOf } from './macros.ts';

export type MacroStep = Played & {
  label: 'rotate' | 'cycle';
  macro: Macro;
};

/** Plays macro moves, by legal slides alone. The blank must be home. */
export function* macroMoves(
  start: Grid,
  macros: Macro[],
): Generator<MacroStep, void> {
  let board = start;
  for (const macro of macros) {
    const slides = slidesOf(macro);
    board = replay(board, slides);
    if (macro.name === 'A') {
      yield { label: 'rotate', macro, slides, board };
    } else {
      yield { label: 'cycle', macro, slides, board };
    }
  }
}
