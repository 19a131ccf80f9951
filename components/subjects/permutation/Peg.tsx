import type { JSX } from 'preact';
import type { Point } from '../../kit/board/geometry.ts';
import type { Tone } from '../../kit/board/tone.ts';
import { pegRadius, slideTo } from './geometry.ts';

/** The number of a place. Places are round and cards are oblong, in every figure. */
export function Peg({ x, y, place, tone }: Point & { place: number; tone?: Tone }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a peg takes no focus
    <g class="peg slides" aria-hidden="true" data-tone={tone} style={slideTo(x, y)}>
      <circle r={pegRadius} />
      <text>{place}</text>
    </g>
  );
}
