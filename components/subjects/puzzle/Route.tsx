import type { JSX } from 'preact';
import type { Point } from '../../kit/board/geometry.ts';
import './puzzle.css';

/** A track through the centres of neighbouring cells. Its arrowheads stand between the tiles, clear of their numbers. */
export function Route({ points, closed }: { points: Point[]; closed?: boolean }): JSX.Element {
  const stops = closed ? [...points, points[0]] : points;
  return (
    <g class="route">
      <path class="rail" d={`M${points.map(({ x, y }) => `${x} ${y}`).join('L')}${closed ? 'Z' : ''}`} />
      {stops.slice(1).map((to, index) => {
        const from = stops[index];
        const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        const transform = `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${degrees})`;
        return <path key={transform} class="way" transform={transform} d="M-2.6 -4.2L3.2 0L-2.6 4.2Z" />;
      })}
    </g>
  );
}
