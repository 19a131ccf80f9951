import type { Random } from '../../../core/exercise/kind.ts';
import { shuffled } from '../../../core/exercise/shuffled.ts';
import type { Grid } from '../../../core/math/grid.ts';
import { range } from '../../../core/math/range.ts';
import { checkPuzzle } from '../math/checkPuzzle.ts';
import { goal } from '../math/goal.ts';
import { manhattan } from '../math/shortest/heuristics.ts';
import { directions, opposite, slide } from '../math/slide.ts';

export const solvedBoard = (side: number): Grid => goal({ rows: side, columns: side });

/** A board whose tiles are on average more than a step from home. */
export function drawBoard(side: number, random: Random, solvable: boolean): Grid {
  for (;;) {
    const board = { rows: side, columns: side, cells: shuffled(range(0, side * side - 1), random) };
    if (checkPuzzle(board).ok === solvable && manhattan(board) > side * side) return board;
  }
}

/** The numbers from 1 to n, with few enough inversions to be counted by hand. */
export function drawNearlySorted(n: number, random: Random): number[] {
  const row = range(1, n);
  for (let times = 6 + random(3); times > 0; times--) {
    const [from, to] = [random(n), random(9) - 4];
    row.splice(Math.max(0, from + to), 0, ...row.splice(from, 1));
  }
  return row.filter((entry, index) => entry > row[index + 1]).length >= 3 ? row : drawNearlySorted(n, random);
}

/** Slides of which none takes back the one before. */
export function drawWalk(start: Grid, length: number, random: Random): { moves: string; board: Grid } {
  let [moves, board] = ['', start];
  while (moves.length < length) {
    const direction = directions[random(4)];
    const next = !moves.endsWith(opposite[direction]) && slide(board, direction);
    if (next) [moves, board] = [moves + direction, next];
  }
  return { moves, board };
}
