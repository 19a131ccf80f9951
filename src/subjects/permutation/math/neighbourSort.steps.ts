/** `i` is the index, from 0, of the left one of the two neighbours. */
export type SortStep =
  | { label: 'swap' | 'pass'; i: number }
  | { label: 'sorted'; swaps: number };

type Sort = Generator<SortStep, number>;

/** Sorts by exchanging neighbours that are out of order, and gives the number of exchanges. */
export function* neighbourSort(start: number[]): Sort {
  const row = [...start];
  let swaps = 0;
  let i = 0;
  while (i + 1 < row.length) {
    if (row[i] > row[i + 1]) {
      [row[i], row[i + 1]] = [row[i + 1], row[i]];
      swaps++;
      yield { label: 'swap', i };
      // The smaller card may have further to go.
      i = Math.max(0, i - 1);
    } else {
      yield { label: 'pass', i };
      i++;
    }
  }
  yield { label: 'sorted', swaps };
  return swaps;
}
