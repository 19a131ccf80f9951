import type { Grid } from '../../../core/math/grid.ts';
import { ordersOf } from '../../permutation/math/ordersOf.ts';
import { checkPuzzle } from './checkPuzzle.ts';

/** `tiles` lists the erased tiles as they are written back, in reading order. */
export type Filling = { tiles: number[]; board: Grid; solvable: boolean };

/** The most tiles that may be erased: eight have 40,320 fillings. */
const mostErased = 8;

/** Every way to write some of a board's tiles back into the cells that they were erased from. */
export function fillings(board: Grid, erased: number[]): Filling[] {
  if (erased.length > mostErased) throw new RangeError(`At most ${mostErased} tiles can be erased.`);
  return ordersOf(erased.toSorted((a, b) => a - b)).map((tiles) => {
    let written = 0;
    const cells = Array.from(board.cells, (tile) => (erased.includes(tile) ? tiles[written++] : tile));
    const filled = { rows: board.rows, columns: board.columns, cells };
    return { tiles, board: filled, solvable: checkPuzzle(filled).ok };
  });
}
