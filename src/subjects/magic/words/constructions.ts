import { type Construction, constructionFor } from '../math/construct.ts';

const kinds: Record<Construction, string> = { odd: 'odd', doublyEven: 'doubly even', singlyEven: 'singly even' };

export function sayOtherConstruction(order: number): string {
  return `Order ${order} is ${kinds[constructionFor(order)]}, and needs another construction.`;
}
