import { inversionsOf } from '../../../brute.ts';
import { isSolvable, loopSum, rowsBelow, tilesOnly, verdicts, withVerdict } from './boards.ts';

export function slips({ board: { cells, columns } }) {
  const [inversions, below] = [inversionsOf(tilesOnly(cells)), rowsBelow(cells)];
  const isEven = columns % 2 === 0;
  // Two slips may give the same number, and then the likelier is named.
  const unlessRow = (count) => (Math.abs(count - inversions) <= columns ? undefined : withVerdict(count));
  return {
    forgotTheBlanksRow: isEven ? withVerdict(inversions) : undefined,
    addedTheBlanksRow: isEven ? undefined : withVerdict(inversions + below),
    miscountedTheBlanksRow: isEven ? withVerdict(inversions + columns - below) : undefined,
    countedTheBlank: unlessRow(inversionsOf(cells.map((tile) => tile || cells.length))),
    countedInTheOtherOrder: columns === 4 && loopSum(cells) > inversions + 18 ? withVerdict(loopSum(cells)) : undefined,
  };
}

export const size = 4;

export const candidates = ({ board: { cells } }) =>
  verdicts(inversionsOf(tilesOnly(cells)) + rowsBelow(cells), isSolvable(cells));
