import { countBits } from '../../../core/math/bits.ts';
import { extent } from '../../../core/math/extent.ts';

/** The entries as numbers from 0 that stand in the same order, and a number that none reaches. */
function keysOf(oneLine: ArrayLike<number>): { keys: Int32Array; size: number } {
  const { least, greatest } = extent(oneLine);
  const keys = new Int32Array(oneLine.length);
  if (greatest - least < 4 * oneLine.length) {
    for (let place = 0; place < keys.length; place++) keys[place] = oneLine[place] - least;
    return { keys, size: greatest - least + 1 };
  }
  const sorted = Float64Array.from(oneLine).sort();
  for (let place = 0; place < keys.length; place++) {
    let low = 0;
    for (let high = sorted.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (sorted[middle] < oneLine[place]) low = middle + 1;
      else high = middle;
    }
    keys[place] = low;
  }
  return { keys, size: keys.length };
}

/** Each entry's place, from 0, after a sort that keeps equal entries in their order. The inversions are the same. */
function ranksOf(oneLine: ArrayLike<number>): Int32Array {
  const { keys, size } = keysOf(oneLine);
  const nextRank = new Int32Array(size + 1);
  for (let place = 0; place < keys.length; place++) nextRank[keys[place] + 1]++;
  for (let key = 1; key < size; key++) nextRank[key] += nextRank[key - 1];
  for (let place = 0; place < keys.length; place++) keys[place] = nextRank[keys[place]]++;
  return keys;
}

/**
 * The number of pairs of whole numbers that stand in the wrong order.
 *
 * Each entry walks up a binary tree over the ranks, whose nodes count the earlier entries in their greater half.
 * Every walk is equally long and no step branches, whereas a merge sort leaves the processor to guess each comparison.
 * A leaf holds 32 ranks as bits, which saves five steps and keeps the tree small enough for the cache.
 */
export function countInversions(oneLine: ArrayLike<number>): number {
  if (oneLine.length < 2) return 0;
  const ranks = ranksOf(oneLine);
  const leaves = 1 << (32 - Math.clz32((ranks.length - 1) >> 5));
  const seen = new Int32Array(leaves);
  const inGreaterHalf = new Int32Array(leaves);
  let count = 0;
  for (let place = 0; place < ranks.length; place++) {
    const leaf = ranks[place] >> 5;
    const bit = ranks[place] & 31;
    let greater = countBits(seen[leaf] & (-1 << bit));
    seen[leaf] |= 1 << bit;
    for (let node = leaves + leaf; node > 1; node >>= 1) {
      const isGreaterHalf = node & 1;
      const earlier = inGreaterHalf[node >> 1];
      greater += earlier & (isGreaterHalf - 1);
      inGreaterHalf[node >> 1] = earlier + isGreaterHalf;
    }
    count += greater;
  }
  return count;
}

/** +1 for an even permutation, −1 for an odd one. */
export function sign(oneLine: ArrayLike<number>): 1 | -1 {
  return countInversions(oneLine) % 2 === 0 ? 1 : -1;
}
