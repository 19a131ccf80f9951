import { inversionsOf } from '../../../brute.ts';
import { isSolvable, loopSum, tilesOnly, verdicts, withVerdict } from './boards.ts';

export const slips = ({ cells }) => ({
  'Counted in the other order': cells[15] === 0 ? withVerdict(inversionsOf(tilesOnly(cells))) : undefined,
  'Verdict against the count': `${loopSum(cells)} ${isSolvable(cells) ? 'no' : 'yes'}`,
});

export const size = 16;

export const candidates = ({ cells }) => verdicts(loopSum(cells), isSolvable(cells));
