import type { JSX } from 'preact';
import type { Point } from './geometry.ts';
import type { Tone } from './tone.ts';

type Props = {
  from: Point;
  to: Point;
  tone?: Tone;
  dashed?: boolean;
  /** How far short of each point the arrow stops, so as to leave what is written there clear. */
  gap?: number;
};

export function Arrow({ from, to, tone = 'current', dashed, gap = 13 }: Props): JSX.Element {
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - gap;
  const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const head = `M${tip.toFixed(1)} 0l-8 -4.2v8.4z`;
  return (
    <g class="arrow" data-tone={tone} transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}>
      <path class="halo" d={head} />
      <path class="shaft" d={`M${gap} 0H${(tip - 6).toFixed(1)}`} stroke-dasharray={dashed ? '3 3' : undefined} />
      <path class="head" d={head} />
    </g>
  );
}
