import type { Grid } from '../../../../core/math/grid.ts';
import { gap, loopPermutation, orderFrom, placeOf } from './loop.ts';

/** The tiles that follow the anchor in the solved order; the tile that should come next; and those in its way. */
export type ChainState = { chain: number[]; wanted?: number; between: number[] };

/** The tiles at `count` places in a row, going forwards round the loop. The blank must be home. */
export function tilesFrom(board: Grid, place: number, count: number): number[] {
  const row = loopPermutation(board);
  return [...row, ...row].slice(place - 1, place - 1 + count);
}

/** How far the method has got. The blank must be home. */
export function chainOf(board: Grid, anchor: number): ChainState {
  const order = orderFrom(anchor);
  const round = tilesFrom(board, placeOf(board, anchor), 15);
  const length = round.findIndex((tile, index) => tile !== order[index]);
  if (length < 0) return { chain: order, between: [] };
  const wanted = order[length];
  const between = round.slice(length, length + gap(board, order[length - 1], wanted));
  return { chain: order.slice(0, length), wanted, between };
}
