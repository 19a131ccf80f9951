import { range } from '../../../../core/math/range.ts';
import { ordersOf } from '../../../permutation/math/ordersOf.ts';

// A pattern's tiles are numbered from 0, and an order lists them as they are read on the board. Orders are numbered
// so that the first k! rearrange only the first k tiles. So one numbering serves patterns of every size.

const mostTiles = 6;

/** An order's number: its digit in the k! place counts the greater tiles that stand before place k. */
export function numberOf(order: readonly number[]): number {
  let number = 0;
  for (let place = order.length - 1; place > 0; place--) {
    for (let before = 0; before < place; before++) if (order[before] > order[place]) number++;
    number *= place;
  }
  return number;
}

/** At 1,024 × (8 × a tile's rank before a slide + its rank after) + an order: the order that the slide makes of it. */
export const reordered = new Uint16Array(64 * 1024);

let isTabulated = false;

/** Fills `reordered`, which a page that builds no table never needs. */
export function tabulateOrders(): void {
  if (isTabulated) return;
  isTabulated = true;
  for (const order of ordersOf(range(0, mostTiles - 1))) {
    const number = numberOf(order);
    order.forEach((tile, before) => {
      const others = order.toSpliced(before, 1);
      for (let after = 0; after < mostTiles; after++) {
        reordered[1024 * (8 * before + after) + number] = numberOf(others.toSpliced(after, 0, tile));
      }
    });
  }
}
