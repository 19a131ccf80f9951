import type { JSX } from 'preact';
import { range } from '../../../src/core/math/range.ts';
import type { PictureOf } from '../../../src/core/picture/picture.ts';
import { numeral } from '../../../src/core/words/phrases.ts';
import { sayPlot } from '../../../src/features/notebook/words/pictures.ts';
import { type Axis, Plot } from '../../kit/plot/Plot.tsx';

const looks = [
  { tone: 'current', dashes: undefined, mark: 'm-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0' },
  { tone: 'attention', dashes: '6 3', mark: 'm-2.7 -2.7h5.4v5.4h-5.4z' },
  { tone: 'holds', dashes: '2 3', mark: 'm0 -4l3.7 6.5h-7.4z' },
  { tone: 'muted', dashes: '9 3 2 3', mark: 'm0 -4l4 4-4 4-4-4z' },
];

/** A line with more points than this has no marks. */
const mostMarked = 40;

function format(value: number): string {
  const size = Math.abs(value);
  return size >= 1e7 || (size > 0 && size < 1e-4) ? value.toExponential() : numeral(Number(value.toPrecision(10)));
}

function linearAxis(title: string, values: number[], margin: number): Axis {
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  const room = least === greatest ? 1 : margin;
  const isFew = values.every(Number.isInteger) && greatest - least < 10;
  const ticks = isFew ? range(0, greatest - least).map((step) => least + step) : undefined;
  return { title, domain: [least - room, greatest + room], ticks, format };
}

function logarithmicAxis(title: string, values: number[]): Axis {
  const powers = values.map((value) => Math.log10(Math.max(value, 1e-300)));
  const least = Math.ceil(Math.min(...powers)) - 1;
  const greatest = Math.max(least + 1, Math.ceil(Math.max(...powers)));
  const every = Math.ceil((greatest - least) / 6);
  const ticks = range(least, greatest).flatMap((power) => (power % every === 0 ? [Number(`1e${power}`)] : []));
  return { title, domain: [10 ** least, 10 ** greatest], log: true, ticks, format };
}

export function PlotView(plot: PictureOf<'plot'>): JSX.Element {
  const { series, style, log } = plot;
  const [xs, ys] = [0, 1].map((axis) => series.flatMap(({ points }) => points.map((point) => point[axis])));
  const places = [...new Set(xs)].sort((a, b) => a - b);
  const gap = places.length > 1 ? Math.min(...places.slice(1).map((x, index) => x - places[index])) : 1;
  const across = linearAxis(plot.x, xs, style === 'bars' ? 0.7 * gap : 0.03 * (Math.max(...xs) - places[0]));
  const up = log ? logarithmicAxis(plot.y, ys) : linearAxis(plot.y, [0, ...ys], 0);
  const barWidth = (0.76 * gap) / series.length;
  return (
    <div>
      <Plot label={sayPlot(plot.x, plot.y, series)} x={across} y={up}>
        {(x, y) =>
          series.map(({ points }, index) => {
            const { tone, dashes, mark } = looks[index];
            const bar = ([at, height]: [number, number]): string => {
              const left = at - 0.38 * gap + index * barWidth;
              return `M${x(left)} ${y(log ? up.domain[0] : 0)}V${y(height)}H${x(left + barWidth)}V${y(log ? up.domain[0] : 0)}z`;
            };
            const spots = points.map(([at, height]) => `${x(at)} ${y(height)}`);
            const marks = style === 'points' || points.length <= mostMarked ? spots : [];
            return (
              <g key={index} data-tone={tone} fill="var(--tone)">
                {style === 'lines' && (
                  <path
                    d={`M${spots.join('L')}`}
                    fill="none"
                    stroke="var(--tone)"
                    stroke-width={1.8}
                    stroke-dasharray={dashes}
                  />
                )}
                <path
                  d={style === 'bars' ? points.map(bar).join('') : marks.map((spot) => `M${spot}${mark}`).join('')}
                />
              </g>
            );
          })
        }
      </Plot>
      <p class="legend">
        {series.map(
          ({ name }, index) =>
            name && (
              <span key={name} data-tone={looks[index].tone}>
                <svg viewBox="-5 -5 10 10" aria-hidden="true">
                  <path d={`M0 0${looks[index].mark}`} />
                </svg>
                {name}
              </span>
            ),
        )}
      </p>
    </div>
  );
}
