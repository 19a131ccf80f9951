import { ticks as roundNumbers } from 'd3-array';
import type { ComponentChildren, JSX } from 'preact';
import { numeral } from '../../../src/core/words/phrases.ts';
import './plot.css';

export type Axis = {
  title: string;
  domain: [number, number];
  log?: boolean;
  /** Without these, about five round numbers, evenly spaced. A logarithmic axis should name its own. */
  ticks?: number[];
  format?: (value: number) => string;
};

export type Scale = (value: number) => number;

type Props = {
  /** Says in words what the plot shows. */
  label: string;
  x: Axis;
  y: Axis;
  /** In the plot's own units, of which the width has 440. */
  height?: number;
  children: (x: Scale, y: Scale) => ComponentChildren;
};

const width = 440;
const margin = { top: 30, right: 14, bottom: 44 };

function scaleOnto([start, end]: [number, number], { domain, log }: Axis): Scale {
  const measure = log ? Math.log : Number;
  const [least, most] = domain.map((value) => measure(value));
  const shareOf = (value: number): number => (least === most ? 0.5 : (measure(value) - least) / (most - least));
  // Rounded, so that the build and the browser draw the very same picture.
  return (value) => Math.round((start + (end - start) * shareOf(value)) * 100) / 100;
}

function marksOf({ domain, ticks = roundNumbers(...domain, 5), format = numeral }: Axis): [number, string][] {
  return ticks.map((value) => [value, format(value)]);
}

/** Axes and a grid. The children draw the data, given the two scales. */
export function Plot({ label, x, y, height = 260, children }: Props): JSX.Element {
  const [across, up] = [marksOf(x), marksOf(y)];
  const left = 12 + 7.5 * Math.max(1, ...up.map(([, text]) => text.length));
  const [right, bottom] = [width - margin.right, height - margin.bottom];
  const [toX, toY] = [scaleOnto([left, right], x), scaleOnto([bottom, margin.top], y)];

  return (
    <svg class="drawing plot" role="img" aria-label={label} viewBox={`0 0 ${width} ${height}`}>
      <g class="axes">
        {up.map(([value, text]) => (
          <g key={value} transform={`translate(0 ${toY(value)})`}>
            <path class="grid" d={`M${left} 0H${right}`} />
            <text x={left - 6} text-anchor="end">
              {text}
            </text>
          </g>
        ))}
        {across.map(([value, text]) => (
          <g key={value} transform={`translate(${toX(value)} ${bottom})`}>
            <path class="axis" d="M0 0v4" />
            <text y={14}>{text}</text>
          </g>
        ))}
        <path class="axis" d={`M${left} ${bottom}H${right}`} />
        <text y={9} text-anchor="start">
          {y.title}
        </text>
        <text x={(left + right) / 2} y={height - 9}>
          {x.title}
        </text>
      </g>
      {children(toX, toY)}
    </svg>
  );
}
