import { permutationsOf, through, upTo } from '../../../brute.ts';
import { bracketed, cyclesIn, swapped } from './rows.ts';

export function slips({ p }, answer) {
  const cycles = cyclesIn(answer);
  const long = cycles.find(({ length }) => length > 2);
  return {
    gaveTheInverse: bracketed(cycles.map((cycle) => cycle.toReversed())),
    copiedTheRow: bracketed([p]),
    missedACycle: bracketed(cycles.slice(1)),
    closedTooSoon: bracketed([long.slice(0, -1)]),
    wrongArrow: bracketed([swapped(long)]),
    notDisjoint: bracketed([...cycles, long]),
  };
}

/** Every row of five, cut into cycles in every way. */
export const candidates = ({ p }) =>
  permutationsOf(upTo(5)).flatMap((row) =>
    upTo(16, 0).map((cuts) => {
      const text = `(${row.map((place, k) => (k > 0 && (cuts >> (k - 1)) & 1 ? `)(${place}` : place)).join(' ')})`;
      return [text, p.every((image, i) => through(cyclesIn(text), i + 1) === image)];
    }),
  );
