import { inversionsOf } from '../../../brute.ts';
import { isSolvable, loopSum, rowsBelow, tilesOnly, verdicts, withVerdict } from './boards.ts';

export function slips({ board: { cells, columns } }) {
  const [inversions, below] = [inversionsOf(tilesOnly(cells)), rowsBelow(cells)];
  const isEven = columns % 2 === 0;
  // Two slips may give the same number, and then the likelier is named.
  const unlessRow = (count) => (Math.abs(count - inversions) <= columns ? undefined : withVerdict(count));
  return {
    'Forgot the blank’s row': isEven ? withVerdict(inversions) : undefined,
    'Added the blank’s row': isEven ? undefined : withVerdict(inversions + below),
    'Miscounted the blank’s row': isEven ? withVerdict(inversions + columns - below) : undefined,
    'Counted the blank': unlessRow(inversionsOf(cells.map((tile) => tile || cells.length))),
    'Counted in the other order':
      columns === 4 && loopSum(cells) > inversions + 18 ? withVerdict(loopSum(cells)) : undefined,
  };
}

export const size = 4;

export const candidates = ({ board: { cells } }) =>
  verdicts(inversionsOf(tilesOnly(cells)) + rowsBelow(cells), isSolvable(cells));
