import type { ComponentChildren, JSX } from 'preact';
import { unit } from '../../kit/board/geometry.ts';
import './permutation.css';

type Props = {
  label: string;
  places: number;
  top: number;
  bottom: number;
  /** Room on both sides, for names and brackets. */
  margin?: number;
  /** Whether it holds buttons, which the role of a picture would hide. */
  interactive?: boolean;
  /** The widest that a place may be, in rem. */
  size?: number;
  children: ComponentChildren;
};

/** A drawing that is as wide as a row of places. */
export function Strip({ label, places, top, bottom, margin = 0, interactive, size = 3, children }: Props): JSX.Element {
  const width = places * unit + 2 * margin;
  return (
    <svg
      class="drawing strip"
      role={interactive ? 'group' : 'img'}
      aria-label={label}
      viewBox={`${-margin} ${top} ${width} ${bottom - top}`}
      style={{ width: `${(size * width) / unit}rem` }}
    >
      {children}
    </svg>
  );
}
