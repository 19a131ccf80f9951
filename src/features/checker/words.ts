import type { Shape } from '../../core/math/grid.ts';
import { counted } from '../../core/words/phrases.ts';
import { sayShape } from '../../core/words/sayPlaces.ts';

export function sayCorner(whole: Shape): string {
  return `Only the top left corner of the ${sayShape(whole)} cells is drawn.`;
}

/** What the grid editor is waiting for. */
export function sayUnfilled(kind: string, count: number): string {
  if (kind === 'queens') return 'Choose a square to place a queen.';
  return `Fill in ${counted(count, 'more cell')}${kind === 'puzzle' ? ', and leave one empty for the blank' : ''}.`;
}
