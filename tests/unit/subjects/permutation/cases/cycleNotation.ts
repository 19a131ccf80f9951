import { permutationsOf, through, upTo } from '../../../brute.ts';
import { bracketed, cyclesIn, swapped } from './rows.ts';

export function slips({ p }, answer) {
  const cycles = cyclesIn(answer);
  const long = cycles.find(({ length }) => length > 2);
  return {
    'Gave the inverse': bracketed(cycles.map((cycle) => cycle.toReversed())),
    'Copied the row': bracketed([p]),
    'Missed a cycle': bracketed(cycles.slice(1)),
    'Closed too soon': bracketed([long.slice(0, -1)]),
    'Wrong arrow': bracketed([swapped(long)]),
    'Not disjoint': bracketed([...cycles, long]),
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
