export type PairStep = {
  label: 'inverted' | 'inOrder';
  i: number;
  j: number;
  count: number;
};

type Pairs = Generator<PairStep, number>;

/** Counts inversions straight from the definition. */
export function* everyPair(row: number[]): Pairs {
  const first = Math.min(...row);
  const last = Math.max(...row);
  const p = (place: number) => row[place - first];

  let count = 0;
  for (let i = first; i < last; i++) {
    for (let j = i + 1; j <= last; j++) {
      if (p(i) > p(j)) {
        count++;
        yield { label: 'inverted', i, j, count };
      } else {
        yield { label: 'inOrder', i, j, count };
      }
    }
  }
  return count;
}
