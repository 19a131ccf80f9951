import type { JSX } from 'preact';
import type { Shape } from '../../../src/core/math/grid.ts';
import { range } from '../../../src/core/math/range.ts';
import type { Margin } from './Board.tsx';
import { centreOf } from './geometry.ts';

export const rulersMargin: Margin = { top: 0.55, left: 0.55 };

/** Row numbers down the left of a board, and column numbers along its top. */
export function Rulers({ shape }: { shape: Shape }): JSX.Element {
  return (
    <g class="rulers" data-long={shape.columns > 8 || undefined}>
      {range(1, shape.rows).map((row) => (
        <text key={row} {...centreOf({ row, column: 0.2 })}>
          {row}
        </text>
      ))}
      {range(1, shape.columns).map((column) => (
        <text key={column} {...centreOf({ row: 0.2, column })}>
          {column}
        </text>
      ))}
    </g>
  );
}
