import type { Shape } from '../../../core/math/grid.ts';
import { countSymmetric } from './countSymmetric.ts';

/** How many symmetry classes have each size. */
export type ClassCounts = Record<1 | 2 | 4 | 8, number>;

/** Sorts a board's `total` solutions into classes without listing them. It has no more rows than columns. */
export function countClasses(shape: Shape, total: number): ClassCounts {
  const { halfTurn, quarterTurn } = countSymmetric(shape);
  const none = { 1: 0, 2: 0, 4: 0, 8: 0 };
  // Only on a board of one row can a reflection leave a solution unchanged.
  if (shape.rows === 1) return { ...none, 1: halfTurn, 2: (total - halfTurn) / 2 };
  if (shape.rows < shape.columns) return { ...none, 2: halfTurn / 2, 4: (total - halfTurn) / 4 };
  return { ...none, 2: quarterTurn / 2, 4: (halfTurn - quarterTurn) / 4, 8: (total - halfTurn) / 8 };
}
