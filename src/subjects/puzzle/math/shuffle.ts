import type { Grid, Shape } from '../../../core/math/grid.ts';
import { range } from '../../../core/math/range.ts';
import { checkPuzzle } from './checkPuzzle.ts';
import { exchanged } from './slide.ts';

/** A solvable board, each as likely as any other. `random` gives numbers from 0 up to, but never, 1. */
export function shuffle({ rows, columns }: Shape, random: () => number): Grid {
  const cells = range(0, rows * columns - 1);
  for (let last = cells.length - 1; last > 0; last--) {
    const chosen = Math.floor(random() * (last + 1));
    [cells[last], cells[chosen]] = [cells[chosen], cells[last]];
  }
  const board = { rows, columns, cells };
  // Exchanging tiles 1 and 2 pairs each unsolvable board with one solvable board, so no board is favoured.
  return checkPuzzle(board).ok ? board : exchanged(board, cells.indexOf(1), cells.indexOf(2));
}
