import type { Grid } from '../../../../core/math/grid.ts';
import { isSolved } from '../goal.ts';
import {
  blankHome,
  directions,
  opposite,
  slide,
} from '../slide.ts';
import type { Heuristic } from './heuristics.ts';

/** `moves` leads from the start to `board`, and `estimate` is the heuristic's guess at the rest. */
type Seen = {
  board: Grid;
  moves: string;
  estimate: number;
  bound: number;
};

/** Every step but `deepen` is one board visited. */
export type SearchStep =
  | { label: 'deepen'; bound: number }
  | ({ label: 'cut' | 'solved' | 'expand' } & Seen);

type Search<Result> = Generator<SearchStep, Result>;

/** Gives a shortest solution. The board must be solvable, or the search never ends. */
export function* idaStar(
  start: Grid,
  heuristic: Heuristic,
): Search<string> {
  // Every solution has the parity of the blank's
  // distance from home, so the bound rises by two.
  for (let bound = firstBound(start, heuristic); ; bound += 2) {
    yield { label: 'deepen', bound };
    const found = yield* search(start, '', bound);
    if (found !== null) return found;
  }

  function* search(
    board: Grid,
    moves: string,
    bound: number,
  ): Search<string | null> {
    const estimate = heuristic(board);
    const seen = { board, moves, estimate, bound };
    if (moves.length + estimate > bound) {
      yield { label: 'cut', ...seen };
      return null;
    }
    if (isSolved(board)) {
      yield { label: 'solved', ...seen };
      return moves;
    }
    yield { label: 'expand', ...seen };
    for (const move of directions) {
      const next = slide(board, move);
      if (!next || moves.endsWith(opposite[move])) continue;
      const found = yield* search(next, moves + move, bound);
      if (found !== null) return found;
    }
    return null;
  }
}

function firstBound(start: Grid, heuristic: Heuristic): number {
  const estimate = heuristic(start);
  return estimate + ((estimate + blankHome(start).length) % 2);
}
