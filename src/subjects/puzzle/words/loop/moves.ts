import type { Grid } from '../../../../core/math/grid.ts';
import { counted, listed } from '../../../../core/words/phrases.ts';
import { tilesFrom } from '../../math/loop/chain.ts';
import type { Frame } from '../../math/loop/frames.ts';
import type { Played } from '../../math/loop/LoopPlay.ts';
import { type Macro, slidesOf } from '../../math/loop/macros.ts';
import type { CycleStep } from '../../math/loop/threeCycle.steps.ts';
import type { Direction } from '../../math/slide.ts';
import { writeMacro } from '../../notation/writeMacros.ts';
import { ways } from './invariant.ts';

export const sayTiles = (tiles: number[]): string => tiles.join(', ');

export function sayBlankHome(slides: string): string {
  if (slides === '') return 'The blank is already home, so the loop can be read.';
  return `The blank goes home in ${counted(slides.length, 'slide')}, so that the loop can be read.`;
}

/** What a whole macro move did. */
export function sayMacro(macro: Macro, before: Grid, after: Grid): string {
  if (macro.name === 'B') {
    const [from, to] = [before, after].map((board) => sayTiles(tilesFrom(board, 9, 3)));
    return `${writeMacro(macro)} turns ${from} into ${to}, and moves no other tile.`;
  }
  const way = macro.turns > 0 ? 'back' : 'forward';
  return `${writeMacro(macro)} moves every tile ${counted(Math.abs(macro.turns), 'place')} ${way} along the loop.`;
}

/** One slide of a move that is still under way, or nothing if the move is complete. */
export function saySlide({ macro, slides, done, slid }: Frame<Played & { macro?: Macro }>): string | undefined {
  if (done === slides.length) return undefined;
  const way = ways[slides[done - 1] as Direction];
  if (!macro) return `On its way home the blank goes ${way}, changing places with ${slid}.`;
  const circuit = slidesOf({ name: macro.name, turns: 1 }).length;
  const route = macro.name === 'A' ? 'the loop' : 'the four corner cells';
  const start = `${writeMacro(macro)}, slide ${done} of ${slides.length}:`;
  if (done % circuit === 0) return `${start} the blank passes home, and every tile has moved one more place.`;
  return `${start} the blank goes ${way} on its way round ${route}, and tile ${slid} fills the cell that it left.`;
}

/** `cycles` is what the moves have done to the tiles' names. */
export function sayNetEffect(cycles: number[][], moveCount: number): string {
  if (moveCount === 0) return 'Every tile starts in its own cell. Play a move.';
  const moved = cycles.flat();
  if (moved.length === 0) return 'Every tile is back where it began.';
  if (moved.length > 3) return `${moved.length} tiles are away from their own cells.`;
  return `Only ${listed(moved.toSorted((a, b) => a - b).map(String))} have moved: you have played the 3-cycle (${moved.join(' ')}).`;
}

export function sayCycleStep(frame: Frame<CycleStep> | undefined, tiles: number[]): string {
  if (!frame) return `We want to cycle ${sayTiles(tiles)}, and leave the other twelve tiles as they are.`;
  if (frame.label === 'blankHome') return sayBlankHome(frame.slides);
  const { label, macro, before, board, slides } = frame;
  if (label === 'cycle') return sayMacro(macro, before, board);
  if (label === 'there') {
    if (slides === '') return `${sayTiles(tiles)} are already at places 9, 10, 11, where B acts.`;
    return `${writeMacro(macro)} brings ${sayTiles(tiles)} to places 9, 10, 11, where B acts. All the other tiles move too.`;
  }
  if (slides === '') return 'There is no rotation to undo. The three tiles are cycled, and no other has moved.';
  return `${writeMacro(macro)} undoes the rotation. The other twelve tiles are back, and the three stay cycled.`;
}

export function sayReplayStart(macros: Macro[]): string {
  const slides = macros.map(slidesOf).join('').length;
  return `The list has ${counted(macros.length, 'macro move')}, made of ${counted(slides, 'slide')}.`;
}
