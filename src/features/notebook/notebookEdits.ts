import * as v from 'valibot';
import { Shelf, tabShelf } from '../../core/storage/Shelf.ts';

/** `base` is the book's version when the reader began, by which a later change in the book is noticed. */
export type Edit = { source: string; base: string };

/** The reader's versions of the book's cells and programming exercises. */
export const edits = new Shelf<Edit>({ name: 'cell', schema: v.object({ source: v.string(), base: v.string() }) });

export function editId(page: string, id: string): string {
  return `${page}#${id}`;
}

/** What was typed into a cell before its script came, by the cell's address. `wakeOnUse.ts` writes it. */
export const earlyTyping = tabShelf({ name: 'early-typing', schema: v.string() });
