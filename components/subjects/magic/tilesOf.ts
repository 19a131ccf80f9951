import { at, type Cell, cellsOf, type Grid } from '../../../src/core/math/grid.ts';
import type { Face, Tile } from '../../kit/board/Board.tsx';

/** A tile for each number of a square, which slides when the number moves. */
export function tilesOf(square: Grid, look: (cell: Cell) => Face | undefined): Tile[] {
  return cellsOf(square)
    .filter((cell) => at(square, cell) > 0)
    .map((cell) => ({ key: at(square, cell), text: at(square, cell), cell, ...look(cell) }));
}
