import type { JSX } from 'preact';
import { range } from '../../../src/core/math/range.ts';
import './queens.css';

/** A board too small for crowns, with a dot for each queen. It is one unit wide, and centred on the origin. */
export function Thumbnail({ columns }: { columns: number[] }): JSX.Element {
  const n = columns.length;
  // A dashed line along each row draws its dark squares.
  const stripes = range(0, n - 1).map((row) => `M${1 - (row % 2)} ${row + 0.5}H${n}`);
  const dots = columns.map((column, row) =>
    row === 0 ? `M${column - 0.5} .5h0` : `m${column - columns[row - 1]} 1h0`,
  );
  return (
    <g class="thumbnail" transform={`translate(-.5 -.5) scale(${(1 / n).toFixed(5)})`}>
      <rect width={n} height={n} />
      <path class="stripes" d={stripes.join('')} />
      <path class="dots" d={dots.join('')} />
    </g>
  );
}
