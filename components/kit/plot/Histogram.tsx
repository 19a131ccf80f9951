import type { JSX } from 'preact';
import { numeral } from '../../../src/core/words/phrases.ts';
import { Scrubber } from '../controls/Scrubber.tsx';
import { Plot } from './Plot.tsx';

type Props = {
  label: string;
  xTitle: string;
  yTitle: string;
  /** The heights of the bars at 0, 1, 2, … */
  counts: number[];
  /** Draws the odd bars hollow. */
  parity?: boolean;
  chosen: number;
  onChoose: (bar: number) => void;
};

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

/** A bar chart with one chosen bar, which a pointer or the slider beneath moves. */
export function Histogram({ label, xTitle, yTitle, counts, parity, chosen, onChoose }: Props): JSX.Element {
  const top = Math.max(...counts);
  const whole = (value: number): string => (Number.isInteger(value) ? numeral(value) : '');
  return (
    <div>
      <Plot
        label={label}
        x={{
          title: xTitle,
          domain: [-0.7, counts.length - 0.3],
          ticks: counts.length < 12 ? [...counts.keys()] : undefined,
        }}
        y={{ title: yTitle, domain: [0, top], format: top < 1e5 ? whole : compact.format }}
      >
        {(x, y) =>
          counts.map((count, bar) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the slider does the same by keyboard
            <g
              key={bar}
              class={parity && bar % 2 === 1 ? 'bar hollow' : 'bar'}
              data-tone={bar === chosen ? 'attention' : 'current'}
              onClick={() => onChoose(bar)}
            >
              <rect class="reach" x={x(bar - 0.5)} width={x(1) - x(0)} y={y(top)} height={y(0) - y(top)} />
              <rect x={x(bar - 0.36)} width={x(0.72) - x(0)} y={y(count)} height={y(0) - y(count)} />
              {bar === chosen && <path d={`M${x(bar)} ${y(count) - 3}l-4 -7h8z`} />}
            </g>
          ))
        }
      </Plot>
      <Scrubber
        labelled
        name={xTitle}
        least={0}
        most={counts.length - 1}
        value={chosen}
        onChange={onChoose}
        count={String(chosen)}
        spoken={`${chosen}, ${yTitle.toLowerCase()}: ${numeral(counts[chosen] ?? 0)}`}
      />
    </div>
  );
}
