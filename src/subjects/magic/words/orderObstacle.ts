import { limits } from '../../../core/math/limits.ts';
import { numeral } from '../../../core/words/phrases.ts';
import type { OrderObstacle } from '../math/construct.ts';

/** Why no magic square of this order is built. */
export function sayOrderObstacle(order: number, obstacle: OrderObstacle): string {
  switch (obstacle) {
    case 'notWhole':
      return Number.isFinite(order)
        ? `The order counts rows, so it must be a whole number, and ${numeral(order)} is not.`
        : 'The order counts rows, so it must be a whole number.';
    case 'notPositive':
      return `A square has at least one row, so its order cannot be ${numeral(order)}.`;
    case 'two':
      return (
        'There is no magic square of order 2: the top row and the left column share a corner, ' +
        'so equal sums would force their other two cells to hold the same number.'
      );
    case 'tooLarge':
      return `Squares are built up to order ${numeral(limits.order)}, and ${numeral(order)} is past that limit.`;
  }
}
