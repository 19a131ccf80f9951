import { hasEqualSums } from '../../../brute.ts';
import { exchanging, mapped, nearlyMagic, rowsOf, written } from './squares.ts';

export function slips({ order }, answer) {
  const [top, next, ...rest] = rowsOf(answer);
  const moved = [next, top, ...rest];
  return {
    'Skipped diagonal': hasEqualSums(moved) ? undefined : written(moved),
    'Wrong sum': exchanging(answer, 1, 2),
    'Repeated number': mapped(answer, () => Math.ceil(order ** 2 / 2)),
    'Number out of range': mapped(answer, (value) => value + 1),
    Unfinished: written([top]),
  };
}

export const candidates = nearlyMagic;
