import type { JSX } from 'preact';
import { image, placesOf } from '../../../src/subjects/permutation/math/permutation.ts';
import { sayRow } from '../../../src/subjects/permutation/words/notation.ts';
import { unit } from '../../kit/board/geometry.ts';
import { across, slideTo } from './geometry.ts';
import { Strip } from './Strip.tsx';

type Props = {
  p: number[];
  /** The places, in the order of their columns. */
  columns?: number[];
  /** Puts the images above the places. */
  flipped?: boolean;
  /** The place whose column is lit. */
  lit?: number;
};

const half = 19;

/** Two-line notation, whose numbers slide when its columns or its lines change places. */
export function TwoLine({ p, columns = placesOf(p), flipped, lit }: Props): JSX.Element {
  const lines = [columns, columns.map((place) => image(p, place))];
  const label = (flipped ? lines.toReversed() : lines).map(sayRow).join(' above ');
  const side = flipped ? half : -half;
  return (
    <Strip label={label} places={p.length} top={-42} bottom={42} margin={12} size={2.2}>
      <path class="rule" d={`M2 -38q-20 38 0 76M${p.length * unit - 2} -38q20 38 0 76`} />
      {placesOf(p).map((place) => (
        <g
          key={place}
          class="column slides"
          data-tone={place === lit ? 'current' : undefined}
          style={slideTo(across(columns.indexOf(place)), 0)}
        >
          <rect x={-16} y={-37} width={32} height={74} rx={6} />
          <text class="slides" style={slideTo(0, side)}>
            {place}
          </text>
          <text class="slides" style={slideTo(0, -side)}>
            {image(p, place)}
          </text>
        </g>
      ))}
    </Strip>
  );
}
