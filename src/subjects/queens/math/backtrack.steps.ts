/** `queens` holds the column of the queen in each filled row, from the top. */
export type QueensStep =
  | {
      label: 'attacked';
      queens: number[];
      column: number;
      by: number;
    }
  | {
      label: 'place' | 'solution' | 'retreat';
      queens: number[];
    };

type Search = Generator<QueensStep, void>;

/** Finds every way to fill the remaining rows of an n×n board. */
export function* backtrack(
  n: number,
  queens: number[] = [],
): Search {
  if (queens.length === n) {
    yield { label: 'solution', queens };
    return;
  }
  for (let column = 1; column <= n; column++) {
    const by = attacker(queens, column);
    if (by > 0) {
      yield { label: 'attacked', queens, column, by };
    } else {
      const longer = [...queens, column];
      yield { label: 'place', queens: longer };
      yield* backtrack(n, longer);
    }
  }
  yield { label: 'retreat', queens };
}

export function attacker(
  queens: number[],
  column: number,
): number {
  // The row of a queen that attacks this column
  // of the next row, or 0 if there is none.
  const index = queens.findIndex((other, above) => {
    const across = Math.abs(column - other);
    return across === 0 || across === queens.length - above;
  });
  return index + 1;
}
