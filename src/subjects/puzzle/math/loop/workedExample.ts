import { fromRows, type Grid } from '../../../../core/math/grid.ts';
import { bMinus, bPlus, type Macro } from './macros.ts';

const a = (turns: number): Macro => ({ name: 'A', turns });

/**
 * The example of Slaven Kožić's "Boss puzzle" (math.e, no. 8), in lines that each bring `tile` to follow `after`.
 * The article prints the first move for tile 4 as A−1. Its last line leaves the method, to end on Loyd's board.
 */
export const workedExample: {
  start: Grid;
  anchor: number;
  lines: { tile?: number; after?: number; macros: Macro[] }[];
} = {
  start: fromRows([
    [1, 7, 8, 4],
    [5, 11, 3, 12],
    [6, 10, 2, 13],
    [9, 15, 14, 0],
  ]),
  anchor: 5,
  lines: [
    { tile: 2, after: 1, macros: [a(-2), bMinus, a(-2), bMinus, a(-2), bMinus, a(-1), bPlus] },
    { tile: 3, after: 2, macros: [a(3), bMinus, a(-2), bMinus] },
    { tile: 4, after: 3, macros: [a(1), bMinus] },
    { tile: 6, after: 7, macros: [a(8), bMinus, a(-2), bMinus, a(-2), bMinus, a(-1), bPlus] },
    { tile: 10, after: 6, macros: [a(1), bMinus] },
    { macros: [a(3), bPlus, a(-2)] },
  ],
};
