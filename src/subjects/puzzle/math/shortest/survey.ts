import type { Grid } from '../../../../core/math/grid.ts';
import { sum } from '../../../../core/math/sum.ts';
import type { Heuristic } from './heuristics.ts';

export type Survey = { mean: number; overestimates: { board: Grid; distance: number; estimate: number }[] };

/** How a heuristic fares on boards that are grouped by their distance from the goal. */
export function survey(layers: Grid[][], heuristic: Heuristic): Survey {
  const all = layers.flatMap((boards, distance) =>
    boards.map((board) => ({ board, distance, estimate: heuristic(board) })),
  );
  return {
    mean: sum(all.map(({ estimate }) => estimate)) / all.length,
    overestimates: all.filter(({ estimate, distance }) => estimate > distance),
  };
}
