import type { Grid } from '../../../../core/math/grid.ts';
import {
  LoopPlay,
  type Played,
  type PlayedMacro,
} from './LoopPlay.ts';
import { loopPermutation } from './loop.ts';
import type { ConsecutiveCycle, Macro } from './macros.ts';
import { rotation } from './macros.ts';

export type CycleStep =
  | ({ label: 'blankHome' } & Played)
  | ({ label: 'there' | 'cycle' | 'back' } & PlayedMacro);

/** Cycles the tiles at a place and the next two, and leaves every other tile where it was. */
export function* threeCycle(
  start: Grid,
  { place, turns }: ConsecutiveCycle,
): Generator<CycleStep, void> {
  const play = new LoopPlay(start);
  const home = play.blankHome();
  if (home.slides) yield { label: 'blankHome', ...home };
  const tile = loopPermutation(play.board)[place - 1];
  const there = rotation(place, 9);
  const cycle: Macro = { name: 'B', turns };
  const back = rotation(9, place);
  yield { label: 'there', ...play.macro(tile, there) };
  yield { label: 'cycle', ...play.macro(tile, cycle) };
  yield { label: 'back', ...play.macro(tile, back) };
}
