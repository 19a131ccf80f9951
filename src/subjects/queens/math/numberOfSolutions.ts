import { countSolutions } from './countSolutions.ts';

/** The number of solutions on the n×n board. */
export function numberOfSolutions(n: number): number {
  return countSolutions({ rows: n, columns: n });
}
