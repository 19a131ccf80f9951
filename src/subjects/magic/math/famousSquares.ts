import { fromRows } from '../../../core/math/grid.ts';

/** From Albrecht Dürer's engraving Melencolia I, of 1514. */
export const durer = fromRows([
  [16, 3, 2, 13],
  [5, 10, 11, 8],
  [9, 6, 7, 12],
  [4, 15, 14, 1],
]);

/** From the Parshvanatha temple at Khajuraho. */
export const khajuraho = fromRows([
  [7, 12, 1, 14],
  [2, 13, 8, 11],
  [16, 3, 10, 5],
  [9, 6, 15, 4],
]);
