import type { Shape } from '../../../../core/math/grid.ts';
import { type Direction, directions, neighbour } from '../slide.ts';

/**
 * An automaton that lists the blank's next moves, leaving out each that would end a redundant run: one with the same
 * effect as a shorter run, or as one of equal length that a search tries earlier. The first shortest solution has no
 * such run, so it survives. (The idea is Taylor and Korf's, "Pruning duplicate nodes in depth-first search", 1993.)
 *
 * A state is an index into the array, and the start state for a blank at cell c is `stateSize * c`. Each of its
 * four entries is a move, as 16 × the next state + the blank's next cell, or else −1.
 */
export type Routes = Int32Array;

export const stateSize = 4;

/** A run of the blank that is not redundant. `suffix` is the same run without its first move. */
type Run = {
  cell: number;
  length: number;
  board: string;
  state: number;
  suffix?: Run;
  next: { [D in Direction]?: Run };
};

/** Finds the redundant runs of up to `longest` moves, by a breadth-first search from each cell at once. */
export function routesOf(shape: Shape, longest: number): Routes {
  const size = shape.rows * shape.columns;
  const letters = 'abcdefghijklmnop'.slice(0, size);
  const runs: Run[] = Array.from(letters, (letter, cell) => {
    // Marking the blank keeps apart the runs that start from different cells.
    return { cell, length: 0, board: letters.replace(letter, '_'), state: stateSize * cell, next: {} };
  });
  const seen = new Set(runs.map(({ board }) => board));
  const routes: number[] = [];

  for (const run of runs) {
    for (const direction of directions) {
      const cell = neighbour(shape, run.cell, direction);
      if (cell < 0) continue;
      const suffix = run.suffix ? run.suffix.next[direction] : runs[cell];
      if (!suffix) continue;
      let next = suffix;
      if (run.length < longest) {
        const tile = run.board[cell];
        const board = run.board.replace(tile, '*').replace('_', tile).replace('*', '_');
        if (seen.has(board)) continue;
        seen.add(board);
        next = { cell, length: run.length + 1, board, state: stateSize * runs.length, suffix, next: {} };
        runs.push(next);
      }
      run.next[direction] = next;
      routes.push(16 * next.state + cell);
    }
    while (routes.length < run.state + stateSize) routes.push(-1);
  }
  return Int32Array.from(routes);
}
