import { requireWhole } from '../../core/library/requireThat.ts';
import type { Grid } from '../../core/math/grid.ts';
import { limits } from '../../core/math/limits.ts';
import { magicConstant as constantOf } from '../../core/math/magicConstant.ts';
import { construct, orderObstacle } from './math/construct.ts';
import { sayOrderObstacle } from './words/orderObstacle.ts';

/** A normal magic square, by the book's construction for its order. Throws a RangeError with the reason if there is none. */
export function magicSquare(order: number): Grid {
  const obstacle = orderObstacle(order);
  if (obstacle) throw new RangeError(sayOrderObstacle(order, obstacle));
  return construct(order);
}

/** The sum of each line of a normal magic square: n(n² + 1)/2. */
export function magicConstant(order: number): number {
  requireWhole(order, 'The order', 1, limits.order);
  return constantOf(order);
}
