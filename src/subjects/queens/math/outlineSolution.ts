import type { Cell } from '../../../core/math/grid.ts';
import { checkQueens } from './checkQueens.ts';
import { explicitSolution } from './explicitSolution.ts';
import { fromColumns } from './placement.ts';

/** What a picture can show of a large solution, and the checker's verdict on the whole of it. */
export type Outline = { n: number; ok: boolean; attacks: number; dots: Cell[] };

/** The board is cut into this many patches each way, and each patch that holds a queen gets one dot. */
const patches = 120;

/** Builds the explicit solution of order n, checks every queen, and thins them for drawing. */
export function outlineSolution(n: number): Outline {
  const placement = fromColumns(explicitSolution(n));
  const { ok, attacks } = checkQueens(placement);
  const band = (place: number): number => Math.floor(((place - 1) * patches) / n);
  const dots = new Map(placement.queens.map((queen) => [band(queen.row) * patches + band(queen.column), queen]));
  return { n, ok, attacks, dots: [...dots.values()] };
}
