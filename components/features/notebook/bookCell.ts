import type { BookCell } from '../../../src/build/cells.ts';

/** A cell's data stands in its page once, as JSON. At build time there is no page yet, and this stands in for it. */
export const cellsBeingBuilt = new Map<string, BookCell>();

/** What Cell.astro wrote inside an element that has `data-cell`. */
export function bookCellIn(element: Element | null): BookCell {
  return JSON.parse(element?.querySelector(':scope > script[type="application/json"]')?.textContent ?? '');
}
