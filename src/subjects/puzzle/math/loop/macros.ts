import type { Grid } from '../../../../core/math/grid.ts';
import { replay, undoing } from '../slide.ts';

/**
 * A+k is { name: 'A', turns: k }: every tile goes down k places of the loop.
 * B+ turns x, y, z at places 9, 10, 11 into y, z, x. Negative turns go the other way.
 */
export type Macro = { name: 'A' | 'B'; turns: number };

export const bPlus: Macro = { name: 'B', turns: 1 };
export const bMinus: Macro = { name: 'B', turns: -1 };

const blankPaths = { A: 'LLLUUURRRDLLDRRD', B: 'LURD' };

/** The blank's path through a macro move. It starts and ends at home. */
export function slidesOf({ name, turns }: Macro): string {
  return (turns < 0 ? undoing(blankPaths[name]) : blankPaths[name]).repeat(Math.abs(turns));
}

/** The board after macro moves, played slide by slide. */
export function playMacros(board: Grid, macros: Macro[]): Grid {
  return replay(board, macros.map(slidesOf).join(''));
}

/** The move A that carries the tile at one place to another, the shorter way round. It may have no turns. */
export function rotation(from: number, to: number): Macro {
  return { name: 'A', turns: ((from - to + 22) % 15) - 7 };
}

/** A 3-cycle of the tiles at `place` and the next two. With turns 1, x, y, z become y, z, x; with −1, z, x, y. */
export type ConsecutiveCycle = { place: number; turns: 1 | -1 };

/** Plays a 3-cycle on consecutive tiles: rotate them to places 9 to 11, play B, and rotate back. */
export function cycleMacros({ place, turns }: ConsecutiveCycle): Macro[] {
  const macros: Macro[] = [rotation(place, 9), { name: 'B', turns }, rotation(9, place)];
  return macros.filter((macro) => macro.turns !== 0);
}

/** The moves with one more. Moves A in a row become one, in which fifteen turns are none. */
export function appended(macros: Macro[], next: Macro): Macro[] {
  const last = macros.at(-1);
  if (last?.name !== 'A' || next.name !== 'A') return [...macros, next];
  const turns = (last.turns + next.turns) % 15;
  return turns === 0 ? macros.slice(0, -1) : macros.with(-1, { name: 'A', turns });
}
