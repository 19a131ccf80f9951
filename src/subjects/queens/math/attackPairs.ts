import type { Cell } from '../../../core/math/grid.ts';
import { checkQueens } from './checkQueens.ts';
import type { Placement } from './placement.ts';

/** The pairs of queens that attack each other, as far as the checker lists them. */
export function attackPairs(placement: Placement): [Cell, Cell][] {
  return checkQueens(placement).findings.flatMap((finding) => (finding.kind === 'attack' ? [finding.places] : []));
}
