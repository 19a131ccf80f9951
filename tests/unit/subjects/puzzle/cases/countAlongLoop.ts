import { inversionsOf, upTo } from '../../../brute.ts';
import { alongLoop, loopSum } from './boards.ts';

export function slips({ cells }) {
  const isHome = cells[15] === 0;
  return {
    countedTheBlank: isHome ? `${inversionsOf(alongLoop(cells).slice(0, 15).toSpliced(10, 0, 16))}` : undefined,
    forgotTheBlanksDistance: isHome ? undefined : `${inversionsOf(alongLoop(cells))}`,
    miscounted: '500',
  };
}

export const candidates = ({ cells }) => upTo(130, 0).map((n) => [`${n}`, n === loopSum(cells)]);
