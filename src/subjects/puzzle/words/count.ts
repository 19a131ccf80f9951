import { capitalised, counted, listed, numeral, sayParity } from '../../../core/words/phrases.ts';
import type { Reach } from '../math/reach.ts';

export const sayCount = (count: number): string => `${numeral(count)}, ${sayParity(count)}`;

export const sayCountStart = (count: number): string =>
  `The count is ${sayParity(count)}. Slide a tile sideways, then one up or down, and watch the list.`;

/** What the last slide did to the list: its tile jumped over `passed`. */
export function sayJump(tile: number, passed: number[], evenWidth: boolean): string {
  if (passed.length === 0) return `${tile} slid sideways, so the list and the count are as they were.`;
  const jump = `${tile} jumped over ${counted(passed.length, 'tile')} of the list: ${listed(passed.map(String))}.`;
  return evenWidth
    ? `${jump} The inversions changed by an odd number, and so did the rows below the blank.`
    : `${jump} The inversions changed by an even number.`;
}

const reasons: Record<Reach['by'], string> = {
  parity: 'the two counts have the same parity',
  twins: 'two equal tiles can change roles',
  blanks: 'either blank can stand in for a tile',
  search: 'a search of every board says so',
  shape: 'the two boards have different shapes',
  tiles: 'the two boards have different tiles',
  fixedTile: 'a tile may not move',
  noBlank: 'there is no blank',
  size: 'the boards are too large',
  line: 'the board is a single line',
};

export function sayReach(reach: Reach): string {
  if (reach.kind === 'reachable') return `Reachable: ${reasons[reach.by]}.`;
  const reason = reach.by === 'parity' ? 'one count is even and the other odd' : reasons[reach.by];
  return reach.kind === 'unreachable' ? `Not reachable: ${reason}.` : `${capitalised(reason)}, so this is not decided.`;
}
