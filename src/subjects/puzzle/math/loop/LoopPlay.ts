import type { Grid } from '../../../../core/math/grid.ts';
import { blankHome, replay } from '../slide.ts';
import { gap, placeOf } from './loop.ts';
import { type Macro, rotation, slidesOf } from './macros.ts';

/** Some slides, and the board that they leave. */
export type Played = { slides: string; board: Grid };

/** A macro move, and the tile for whose sake it is played. */
export type PlayedMacro = Played & { macro: Macro; tile: number };

/** A 4×4 board in play. Each move gives a record of itself. */
export class LoopPlay {
  board: Grid;
  /** Every slide so far. */
  moves = '';

  constructor(start: Grid) {
    this.board = start;
  }

  gap(first: number, second: number): number {
    return gap(this.board, first, second);
  }

  blankHome(): Played {
    return this.slide(blankHome(this.board));
  }

  /** Plays the move A that brings a tile to a place. */
  rotate(tile: number, place: number): PlayedMacro {
    return this.macro(tile, rotation(placeOf(this.board, tile), place));
  }

  macro(tile: number, macro: Macro): PlayedMacro {
    return { macro, tile, ...this.slide(slidesOf(macro)) };
  }

  private slide(slides: string): Played {
    this.board = replay(this.board, slides);
    this.moves += slides;
    return { slides, board: this.board };
  }
}
