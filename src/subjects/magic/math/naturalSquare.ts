import type { Square } from '../../../core/math/grid.ts';
import { range } from '../../../core/math/range.ts';

/** The numbers 1, …, n² in reading order. */
export function naturalSquare(order: number): Square {
  return { rows: order, columns: order, cells: Uint32Array.from(range(1, order * order)) };
}
