import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { range } from '../../../../src/core/math/range.ts';
import type { Face } from '../../../kit/board/Board.tsx';
import type { Point } from '../../../kit/board/geometry.ts';
import { onCircle } from '../../permutation/geometry.ts';
import './loop.css';

const radius = 106;
const side = 30;

/** Clockwise from the top, with places 9 to 11 at the bottom. */
const angleOf = (place: number): number => 180 + 24 * (place - 10);

const pointAt = (place: number, distance: number): Point => onCircle(angleOf(place) / 360, distance);

const [first, last] = [9, 11].map((place) => pointAt(place, radius));

type Props = { row: number[]; look: (tile: number) => Face | undefined; centre?: string };

/** The loop pulled out into a circle. Move A turns it, and move B works in the slot at the bottom. */
export function Ring({ row, look, centre }: Props): JSX.Element {
  // Each tile keeps its whole angle, so that it passes from place 15 to place 1 the short way.
  const angles = useRef<number[]>([]).current;
  row.forEach((tile, index) => {
    const angle = angleOf(index + 1);
    angles[tile] = angle + 360 * Math.round(((angles[tile] ?? angle) - angle) / 360);
  });
  return (
    <svg class="drawing ring" role="img" aria-label={`Along the loop: ${row.join(', ')}`} viewBox="-124 -124 248 256">
      <path class="slot" d={`M${first.x} ${first.y}A${radius} ${radius} 0 0 1 ${last.x} ${last.y}`} />
      <circle class="string" r={radius} />
      {range(1, 15).map((place) => (
        <text key={place} class="place" {...pointAt(place, radius - 37)}>
          {place}
        </text>
      ))}
      <text class="centre">{centre}</text>
      {range(1, 15).map((tile) => {
        const { tone, strong } = look(tile) ?? {};
        const transform = `rotate(${angles[tile]}deg) translateY(${-radius}px) rotate(${-angles[tile]}deg)`;
        return (
          <g key={tile} class="tile" data-tone={tone} data-strong={strong || undefined} style={{ transform }}>
            <rect x={-side / 2} y={-side / 2} width={side} height={side} rx={11} />
            <text>{tile}</text>
          </g>
        );
      })}
    </svg>
  );
}
