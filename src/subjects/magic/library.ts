import type { Grid } from '../math/grid.ts';
import { limits } from '../math/limits.ts';
import { construct, orderObstacle } from '../math/magic/construct.ts';
import { magicConstant as constantOf } from '../math/magic/magicConstant.ts';
import { sayOrderObstacle } from '../words/orderObstacle.ts';
import { requireWhole } from './requireThat.ts';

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
