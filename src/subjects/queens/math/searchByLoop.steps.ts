import { range } from '../../../core/math/range.ts';
import { attacker } from './backtrack.steps.ts';

/** One pass of the loop, and the queens on the board after it. */
export type LoopStep = {
  label: 'place' | 'solution' | 'retreat';
  queens: number[];
};

type Search = Generator<LoopStep, void>;

/** Backtracking without recursion. Each pass places a queen or leaves a row. */
export function* searchByLoop(n: number): Search {
  let queens: number[] = [];
  let row = 1;
  let from = 1;
  while (row > 0) {
    const above = queens.slice(0, row - 1);
    const column = range(from, n).find(
      (next) => attacker(above, next) === 0,
    );
    if (column === undefined) {
      queens = above;
      yield { label: 'retreat', queens };
      row--;
      if (row > 0) from = queens[row - 1] + 1;
    } else if (row < n) {
      queens = [...above, column];
      yield { label: 'place', queens };
      row++;
      from = 1;
    } else {
      queens = [...above, column];
      yield { label: 'solution', queens };
      from = column + 1;
    }
  }
}
