import { useRef } from 'preact/hooks';
import type { Grid } from '../../../src/core/math/grid.ts';

/** A lasting name for the tile in each cell, so that of two equal tiles it is the one that moved that is seen to slide. */
export function useTileKeys(board: Grid): string[] {
  const last = useRef({ cells: [] as number[], keys: [] as string[] });
  const before = last.current;
  const cells = Array.from(board.cells);
  const kept = cells.map((label, cell) => (before.cells[cell] === label ? before.keys[cell] : undefined));
  const taken = new Set(kept);
  function freeKey(label: number): string {
    let copy = 0;
    while (taken.has(`${label}/${copy}`)) copy++;
    taken.add(`${label}/${copy}`);
    return `${label}/${copy}`;
  }
  last.current = { cells, keys: kept.map((key, cell) => key ?? freeKey(cells[cell])) };
  return last.current.keys;
}
