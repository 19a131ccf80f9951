import type { JSX } from 'preact';
import type { Cell } from '../../../src/core/math/grid.ts';
import { centreOf } from '../../kit/board/geometry.ts';

/** A small cross on each of these squares of a board. */
export function Threats({ cells }: { cells: Cell[] }): JSX.Element {
  const crosses = cells.map(centreOf).map(({ x, y }) => `M${x - 4} ${y - 4}l8 8m0-8l-8 8`);
  return <path class="threats" d={crosses.join('')} />;
}
