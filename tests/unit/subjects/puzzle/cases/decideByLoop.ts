import { inversionsOf } from '../../../brute.ts';
import { isSolvable, loopSum, tilesOnly, verdicts, withVerdict } from './boards.ts';

export const slips = ({ cells }) => ({
  countedInTheOtherOrder: cells[15] === 0 ? withVerdict(inversionsOf(tilesOnly(cells))) : undefined,
  verdictAgainstTheCount: `${loopSum(cells)} ${isSolvable(cells) ? 'no' : 'yes'}`,
});

export const size = 16;

export const candidates = ({ cells }) => verdicts(loopSum(cells), isSolvable(cells));
