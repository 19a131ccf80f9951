import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { range } from '../../../../src/core/math/range.ts';
import { Menu } from '../../../kit/controls/Choice.tsx';

type Props = { label: string; value: number; onChange: (value: number) => void; name?: (value: number) => string };

/** A choice among the fifteen tiles or places. */
export function PlaceMenu({ label, value, onChange, name }: Props): JSX.Element {
  const id = useId();
  return (
    <span class="buttons">
      <label for={id}>{label}</label>
      <Menu id={id} among={range(1, 15)} chosen={value} onChoose={onChange} nameOf={name} />
    </span>
  );
}
