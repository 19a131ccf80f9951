import type { Grid } from '../../../core/math/grid.ts';
import { type Line, lineSum, linesOf } from '../../../core/math/lines.ts';
import { magicConstant } from '../../../core/math/magicConstant.ts';

/** The lines whose sum is not the target. */
export function wrongLines(square: Grid, target: number = magicConstant(square.rows)): Line[] {
  return linesOf(square.rows).filter((line) => lineSum(square, line) !== target);
}

/** How many of a square's lines have the target sum, out of how many. */
export function rightLines(
  square: Grid,
  target: number = magicConstant(square.rows),
): { right: number; lines: number; target: number } {
  const lines = 2 * square.rows + 2;
  return { right: lines - wrongLines(square, target).length, lines, target };
}
