import type { ComponentChildren, JSX } from 'preact';
import type { Tone } from './tone.ts';

export type Readout = { name: string; value: ComponentChildren; tone?: Tone };

/** A figure's counters, in a row. */
export function Readouts({ of }: { of: Readout[] }): JSX.Element {
  return (
    <dl class="readouts">
      {of.map(({ name, value, tone }) => (
        <div key={name} data-tone={tone}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
