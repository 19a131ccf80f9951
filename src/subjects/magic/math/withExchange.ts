import { type Cell, copyOf, exchange, type Grid, type Square } from '../../../core/math/grid.ts';

/** A copy of the square in which two cells have changed places. */
export function withExchange(square: Grid, a: Cell, b: Cell): Square {
  const copy = copyOf(square);
  exchange(copy, a, b);
  return copy;
}
