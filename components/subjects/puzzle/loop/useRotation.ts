import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grid } from '../../../../src/core/math/grid.ts';
import { range } from '../../../../src/core/math/range.ts';
import { tilesFrom } from '../../../../src/subjects/puzzle/math/loop/chain.ts';
import { loopCells, loopPermutation, placeOf } from '../../../../src/subjects/puzzle/math/loop/loop.ts';
import { rotation } from '../../../../src/subjects/puzzle/math/loop/macros.ts';
import { circuit, circuitCells } from './circuit.ts';

/** The turns of the move A that leads from one board to the other, or 0 if there is no such move. */
function turnsBetween(from: Grid, to: Grid): number {
  if (from.cells[15] !== 0 || to.cells[15] !== 0) return 0;
  const place = placeOf(from, to.cells[0]);
  return tilesFrom(from, place, 15).join() === loopPermutation(to).join() ? rotation(place, 1).turns : 0;
}

/** Sends the tiles round the loop when a whole move A is played at once: left alone, they would cut across the board. */
export function useRotation(board: Grid): RefObject<HTMLDivElement> {
  const holder = useRef<HTMLDivElement>(null);
  const last = useRef(board);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = board;
    const turns = turnsBetween(before, board);
    const tiles = [...(holder.current?.querySelectorAll('.tile') ?? [])];
    if (turns === 0 || tiles.length === 0) return undefined;
    // Each question about styles has the page laid out, so all are asked before anything is changed.
    const duration = 1000 * Number.parseFloat(getComputedStyle(tiles[0]).transitionDuration);
    for (const shortCut of tiles.flatMap((tile) => tile.getAnimations())) shortCut.cancel();
    const rounds = tiles.map((tile) => {
      const [from, to] = [before, board].map((state) =>
        circuitCells.indexOf(loopCells[placeOf(state, Number(tile.textContent)) - 1]),
      );
      const way = -Math.sign(turns);
      const points = range(0, (way * (to - from) + 16) % 16).map((step) => circuit[(from + way * step + 16) % 16]);
      const keyframes = points.map(({ x, y }) => ({ transform: `translate(${x}px,${y}px)` }));
      return tile.animate(keyframes, { duration, easing: 'ease-in-out' });
    });
    return () => {
      for (const round of rounds) round.cancel();
    };
  }, [board]);
  return holder;
}
