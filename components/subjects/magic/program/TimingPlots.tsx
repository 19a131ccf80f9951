import type { JSX } from 'preact';
import { range } from '../../../../src/core/math/range.ts';
import type { Program, Timing } from '../../../../src/subjects/magic/math/timeMethods.ts';
import { programNames, sayMilliseconds } from '../../../../src/subjects/magic/words/program.ts';
import { Panel } from '../../../kit/board/Panel.tsx';
import type { Tone } from '../../../kit/board/tone.ts';
import { type Axis, Plot } from '../../../kit/plot/Plot.tsx';

const circle = 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0';

const styles: Record<Program, { tone: Tone; marker: string; hollow?: boolean; dashes?: string }> = {
  blocks: { tone: 'current', marker: circle },
  quadrants: { tone: 'attention', marker: 'M0 -5l5 8.5h-10z' },
  counting: { tone: 'muted', marker: 'M-2.5 -2.5h5v5h-5z', dashes: '2 3' },
  stepped: { tone: 'current', marker: circle, hollow: true, dashes: '6 4' },
};

function Series({ program, points }: { program: Program; points: number[][] }): JSX.Element {
  const { tone, marker, hollow, dashes } = styles[program];
  return (
    <g class="timed" data-tone={tone}>
      <polyline points={points.join(' ')} stroke-dasharray={dashes} />
      {points.map(([x, y]) => (
        <path key={x} class={hollow ? 'hollow' : undefined} d={marker} transform={`translate(${x} ${y})`} />
      ))}
    </g>
  );
}

type Curves = Partial<Record<Program, number[]>>;

type PlotProps = { title: string; quantity: string; orders: number[]; curves: Curves; log?: boolean };

function CurvesPlot({ title, quantity, orders, curves, log }: PlotProps): JSX.Element {
  const values = Object.values(curves).flat();
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const largest = Math.max(...orders);
  const powers = range(Math.floor(Math.log10(least)), Math.ceil(Math.log10(most))).map((power) => Number(`1e${power}`));
  const x: Omit<Axis, 'title'> = log
    ? { domain: [orders[0] / 1.15, 1.15 * largest], log, ticks: orders }
    : { domain: [0, 1.04 * largest] };
  const y: Omit<Axis, 'title'> = log
    ? { domain: [powers[0], powers[powers.length - 1]], log, ticks: powers }
    : { domain: [0, 1.1 * most] };
  return (
    <Panel title={title} basis={26}>
      <Plot
        label={`${title}: ${quantity.toLowerCase()} against order`}
        x={{ title: 'Order', ...x }}
        y={{ title: quantity, ...y }}
        height={300}
      >
        {(toX, toY) =>
          Object.entries(curves).map(([program, curve]) => (
            <Series
              key={program}
              program={program as Program}
              points={curve.map((value, index) => [toX(orders[index]), toY(value)])}
            />
          ))
        }
      </Plot>
    </Panel>
  );
}

/** The times, on plain and on logarithmic scales. Until there are any, the shape that they are expected to have. */
export function TimingPlots({ orders, timings }: { orders: number[]; timings?: Timing[] }): JSX.Element {
  const of = (program: Program): number[] => (timings ?? []).map(({ milliseconds }) => milliseconds[program]);
  const tuned = { counting: of('counting'), quadrants: of('quadrants'), blocks: of('blocks') };
  const timed = { quantity: 'Milliseconds', orders };
  const floor = { quantity: 'Millions of cells', orders, curves: { counting: orders.map((n) => (n * n) / 1e6) } };

  return (
    <>
      {timings ? (
        <div class="panels">
          <CurvesPlot title="The tuned programs" {...timed} curves={tuned} />
          <CurvesPlot
            title="All four, on logarithmic scales"
            {...timed}
            curves={{ ...tuned, stepped: of('stepped') }}
            log
          />
        </div>
      ) : (
        <div class="panels">
          <CurvesPlot title="What any program must write" {...floor} />
          <CurvesPlot title="The same, on logarithmic scales" {...floor} log />
        </div>
      )}
      <dl class="readouts key">
        {(Object.keys(styles) as Program[]).map((program) => (
          <div key={program} data-tone={styles[program].tone}>
            <dt>
              <svg viewBox="-7 -7 14 14" aria-hidden="true">
                <Series program={program} points={[[0, 0]]} />
              </svg>
              {programNames[program]}
            </dt>
            <dd>{timings ? sayMilliseconds(of(program)[orders.length - 1]) : '?'}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
