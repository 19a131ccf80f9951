import type { Square } from '../../../core/math/grid.ts';
import { limits } from '../../../core/math/limits.ts';
import { doublyEvenSquare } from './tuned/doublyEvenSquare.ts';
import { oddSquare } from './tuned/oddSquare.ts';
import { singlyEvenSquare } from './tuned/singlyEvenSquare.ts';

export type Construction = 'odd' | 'doublyEven' | 'singlyEven';

export type OrderObstacle = 'notWhole' | 'notPositive' | 'two' | 'tooLarge';

/** Why no magic square of this order can be built, if none can. */
export function orderObstacle(n: number): OrderObstacle | undefined {
  if (!Number.isInteger(n)) return 'notWhole';
  if (n < 1) return 'notPositive';
  if (n === 2) return 'two';
  return n > limits.order ? 'tooLarge' : undefined;
}

/** The square of an order that has no obstacle. */
export function construct(n: number): Square {
  switch (constructionFor(n)) {
    case 'odd':
      return oddSquare(n);
    case 'doublyEven':
      return doublyEvenSquare(n);
    case 'singlyEven':
      return singlyEvenSquare(n);
  }
}

export function constructionFor(n: number): Construction {
  if (n % 2 === 1) return 'odd';
  return n % 4 === 0 ? 'doublyEven' : 'singlyEven';
}
