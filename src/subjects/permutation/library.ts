import { requirePermutation, requireThat, requireWholeNumbers } from '../../core/library/requireThat.ts';
import { limits } from '../../core/math/limits.ts';
import * as inversions from './math/countInversions.ts';
import * as permutations from './math/permutation.ts';

/** The number of pairs in which the greater number stands first. Any list of whole numbers will do. */
export function countInversions(oneLine: ArrayLike<number>): number {
  requireWholeNumbers(oneLine, 'A row', limits.cells);
  return inversions.countInversions(oneLine);
}

/** +1 for an even permutation, −1 for an odd one. */
export function sign(oneLine: ArrayLike<number>): 1 | -1 {
  requirePermutation(oneLine);
  return inversions.sign(oneLine);
}

/** The permutation that undoes this one. */
export function inverse(oneLine: ArrayLike<number>): number[] {
  requirePermutation(oneLine);
  return permutations.inverse(oneLine);
}

/** p ∘ q: first q, then p. */
export function compose(p: ArrayLike<number>, q: ArrayLike<number>): number[] {
  requirePermutation(p);
  requirePermutation(q);
  requireThat(
    p.length === q.length && permutations.firstPlace(p) === permutations.firstPlace(q),
    'Two permutations compose only if they rearrange the same numbers.',
  );
  return permutations.compose(p, q);
}
