import { range } from '../../../core/math/range.ts';
import { countSolutions } from './countSolutions.ts';

/** The sizes of the search tree's levels. A node at depth k is a solution for k rows and n columns. */
export function nodesByDepth(n: number): number[] {
  return range(0, n).map((rows) => countSolutions({ rows, columns: n }));
}
