export type MergeStep =
  | { label: 'merge'; left: number[]; right: number[] }
  | { label: 'left'; card: number }
  | { label: 'right'; card: number; jumped: number[] };

type Merge = Generator<
  MergeStep,
  { sorted: number[]; count: number }
>;

/** Sorts by merging, and counts the inversions that each merge undoes. */
export function* mergeCount(row: number[]): Merge {
  if (row.length < 2) return { sorted: row, count: 0 };
  const middle = Math.ceil(row.length / 2);
  const a = yield* mergeCount(row.slice(0, middle));
  const b = yield* mergeCount(row.slice(middle));
  const [left, right] = [a.sorted, b.sorted];
  yield { label: 'merge', left, right };

  const sorted: number[] = [];
  let count = a.count + b.count;
  let [i, j] = [0, 0];
  while (sorted.length < row.length) {
    // A half that has run out offers Infinity.
    if ((left[i] ?? Infinity) < (right[j] ?? Infinity)) {
      const card = left[i++];
      sorted.push(card);
      yield { label: 'left', card };
    } else {
      const card = right[j++];
      sorted.push(card);
      count += left.length - i;
      yield { label: 'right', card, jumped: left.slice(i) };
    }
  }
  return { sorted, count };
}
