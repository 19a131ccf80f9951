import type { Shape } from '../../../core/math/grid.ts';
import { inReadingOrder, type Placement } from './placement.ts';

/** The board, with rows and columns exchanged if it is taller than it is wide. That changes no attack. */
export function widened({ rows, columns }: Shape): Shape {
  return { rows: Math.min(rows, columns), columns: Math.max(rows, columns) };
}

/** A solution of the widened board, put back on the board itself. */
export function placedOn({ rows, columns }: Shape, solution: ArrayLike<number>): Placement {
  const queens = Array.from(solution, (place, index) =>
    rows <= columns ? { row: index + 1, column: place } : { row: place, column: index + 1 },
  );
  return { rows, columns, queens: inReadingOrder(queens) };
}
