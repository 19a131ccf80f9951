import { counted } from '../../../core/words/phrases.ts';

/** `between` tiles come after a and before b, going clockwise. */
export function sayShortCut(between: number, arrived: boolean): string {
  if (arrived) return 'The pair has arrived at the right-hand end, with a above b.';
  if (between === 0)
    return 'Now b comes directly after a. Go round the ring until the pair reaches the right-hand end.';
  const taker = between === 1 ? 'that tile' : 'b';
  return `${counted(between, 'tile comes', 'tiles come')} after a and before b. Go round until ${taker} faces the blank across the short cut, and let it cross.`;
}
