import type { Note } from '../../../core/exercise/kind.ts';
import { cellOf, type Grid } from '../../../core/math/grid.ts';
import { counted } from '../../../core/words/phrases.ts';
import { gap, placeOf } from '../math/loop/loop.ts';
import type { TableLine } from '../math/loop/moveTable.ts';
import { cellsHolding } from '../math/slide.ts';
import { writeMacros } from '../notation/writeMacros.ts';

/** From the purpose of a line of the loop method's table to its moves. */
export function chainHints(board: Grid, { tile, after, macros }: TableLine): Note[] {
  const cells = cellsHolding(board, tile).map((index) => cellOf(board, index));
  const last = { message: `Go on with ${writeMacros(macros)}.`, cells };
  if (after === undefined) return [{ message: 'The order round the loop is right, so one move A will finish.' }, last];
  const between = gap(board, after, tile);
  const jump =
    between > 1 ? 'B− carries the tile at place 11 back over two.' : 'B+ carries the tile at place 10 back over one.';
  return [
    {
      message: `Tile ${tile} should follow ${after}. On your board it must pass ${counted(between, 'tile')} to do so.`,
      cells,
    },
    { message: `It is at place ${placeOf(board, tile)}. ${jump}`, cells },
    last,
  ];
}

export function sayTableLine({ tile, after, macros }: TableLine): string {
  return `${writeMacros(macros)} ${after === undefined ? `takes ${tile} home, and the others with it` : `brings ${tile} to follow ${after}`}.`;
}
