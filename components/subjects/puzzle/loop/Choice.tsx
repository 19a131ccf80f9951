import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { range } from '../../../../src/core/math/range.ts';

type Props = { label: string; value: number; onChange: (value: number) => void; name?: (value: number) => string };

/** A choice among the fifteen tiles or places. */
export function Choice({ label, value, onChange, name = String }: Props): JSX.Element {
  const id = useId();
  return (
    <span class="buttons">
      <label for={id}>{label}</label>
      <select id={id} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {range(1, 15).map((choice) => (
          <option key={choice} value={choice} selected={choice === value}>
            {name(choice)}
          </option>
        ))}
      </select>
    </span>
  );
}
