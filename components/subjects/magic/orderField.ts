import { type Construction, constructionFor, orderObstacle } from '../../../src/subjects/magic/math/construct.ts';
import { sayOrderObstacle } from '../../../src/subjects/magic/words/orderObstacle.ts';
import type { Field } from '../../kit/controls/field.ts';
import { numberField } from '../../kit/controls/numberField.ts';

const kinds: Record<Construction, string> = { odd: 'odd', doublyEven: 'doubly even', singlyEven: 'singly even' };

function sayOtherConstruction(order: number): string {
  return `Order ${order} is ${kinds[constructionFor(order)]}, and needs another construction.`;
}

/** A field for the orders that share a construction with `least`. */
export function orderField(least: number, most: number): Field<number> {
  const construction = constructionFor(least);
  return numberField({
    label: 'Order',
    least,
    most,
    every: construction === 'odd' ? 2 : 4,
    objection(order) {
      const obstacle = orderObstacle(order);
      if (obstacle) return sayOrderObstacle(order, obstacle);
      return constructionFor(order) === construction ? undefined : sayOtherConstruction(order);
    },
  });
}
