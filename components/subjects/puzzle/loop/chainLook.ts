import type { Grid } from '../../../../src/core/math/grid.ts';
import { chainOf } from '../../../../src/subjects/puzzle/math/loop/chain.ts';
import type { Look } from './BoardAndRing.tsx';

/** The chain from the anchor, the tile that is wanted next and the gap between them. `moving` is the tile in hand. */
export function chainLook(settled: Grid, anchor: number, moving?: number): Look {
  const { chain, wanted, between } = chainOf(settled, anchor);
  const inHand = moving ?? wanted;
  return (tile) => {
    if (tile === anchor) return { tone: 'holds', strong: true };
    if (chain.length === 13 && !chain.includes(tile)) return { tone: 'conflict' };
    if (tile === inHand) return { tone: 'current', strong: true };
    if (chain.includes(tile)) return { tone: 'holds' };
    return inHand === wanted && between.includes(tile) ? { tone: 'attention' } : undefined;
  };
}
