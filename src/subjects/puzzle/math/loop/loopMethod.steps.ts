import type { Grid } from '../../../../core/math/grid.ts';
import {
  LoopPlay,
  type Played,
  type PlayedMacro,
} from './LoopPlay.ts';
import { loopCells, orderFrom } from './loop.ts';
import { bMinus, bPlus } from './macros.ts';

/** A step has no slides if its tile, or the blank, is already where the step would bring it. */
export type LoopStep =
  | ({ label: 'blankHome' } & Played)
  | ({
      label:
        | 'toEleven'
        | 'backTwo'
        | 'toTen'
        | 'backOne'
        | 'anchorHome';
    } & PlayedMacro);

/**
 * Brings each tile to follow its predecessor on the loop, and gives all the slides. They solve a solvable
 * 4×4 board. On any other, they leave the two tiles before the anchor exchanged.
 */
export function* loopMethod(
  start: Grid,
  anchor = 1,
): Generator<LoopStep, string> {
  const play = new LoopPlay(start);
  yield { label: 'blankHome', ...play.blankHome() };
  const order = orderFrom(anchor);
  // Parity decides the last two tiles.
  for (let next = 1; next <= 12; next++) {
    const tile = order[next];
    const before = order[next - 1];
    while (play.gap(before, tile) >= 2) {
      yield { label: 'toEleven', ...play.rotate(tile, 11) };
      yield { label: 'backTwo', ...play.macro(tile, bMinus) };
    }
    if (play.gap(before, tile) === 1) {
      yield { label: 'toTen', ...play.rotate(tile, 10) };
      yield { label: 'backOne', ...play.macro(tile, bPlus) };
    }
  }
  const home = loopCells.indexOf(anchor) + 1;
  yield { label: 'anchorHome', ...play.rotate(anchor, home) };
  return play.moves;
}
