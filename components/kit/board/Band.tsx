import type { JSX } from 'preact';
import type { Cell } from '../../../src/core/math/grid.ts';
import { centreOf, unit } from './geometry.ts';
import type { Tone } from './tone.ts';

/** A ring drawn round a straight line of cells, as in a word search. */
export function Band({ from, to, tone }: { from: Cell; to: Cell; tone: Tone }): JSX.Element {
  const [a, b] = [centreOf(from), centreOf(to)];
  // A diagonal ring is narrower, to pass between the numbers on either side.
  const radius = (from.row === to.row || from.column === to.column ? 0.42 : 0.33) * unit;
  const degrees = Math.round((Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI);
  return (
    <rect
      class="band"
      data-tone={tone}
      transform={`translate(${a.x} ${a.y}) rotate(${degrees})`}
      x={-radius}
      y={-radius}
      width={Math.round(Math.hypot(b.x - a.x, b.y - a.y)) + 2 * radius}
      height={2 * radius}
      rx={radius}
    />
  );
}
