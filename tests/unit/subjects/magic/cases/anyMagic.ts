import { hasEqualSums } from '../../../brute.ts';
import { exchanging, mapped, nearlyMagic, rowsOf, written } from './squares.ts';

export function slips({ order }, answer) {
  const [top, next, ...rest] = rowsOf(answer);
  const moved = [next, top, ...rest];
  return {
    skippedDiagonal: hasEqualSums(moved) ? undefined : written(moved),
    wrongSum: exchanging(answer, 1, 2),
    repeatedNumber: mapped(answer, () => Math.ceil(order ** 2 / 2)),
    numberOutOfRange: mapped(answer, (value) => value + 1),
    unfinished: written([top]),
  };
}

export const candidates = nearlyMagic;
