import type { Random } from '../../../core/exercise/kind.ts';
import type { Grid } from '../../../core/math/grid.ts';
import { boardFromLoop } from '../math/loop/loop.ts';
import { blankHome } from '../math/slide.ts';
import { loopCount, readingCount } from './counts.ts';
import { drawNearlySorted, drawWalk } from './drawBoard.ts';

/** A board that is quick to count in reading order. Its blank is above the last row, so that the row matters. */
export function drawForReading(side: number, random: Random): Grid {
  for (;;) {
    const cells = drawNearlySorted(side * side - 1, random).toSpliced(1 + random(side * (side - 1) - 1), 0, 0);
    const board = { rows: side, columns: side, cells };
    const { total, slips } = readingCount(board);
    // A slip that gave the right number would go unnoticed.
    if (slips.every(({ gives }) => !gives.includes(total))) return board;
  }
}

/** A board that is quick to count along the loop. With 15 tiles the blank is home, and as a 16th it is not. */
export function drawForLoop(tiles: number, random: Random): Grid {
  for (;;) {
    const { board } = drawWalk(boardFromLoop(drawNearlySorted(15, random)), tiles === 15 ? 0 : 2 + random(2), random);
    const { total, slips } = loopCount(board);
    // With the blank at home there is no distance to forget.
    const possible = blankHome(board) === '' ? slips.slice(1) : slips;
    if (possible.every(({ gives }) => !gives.includes(total))) return board;
  }
}
