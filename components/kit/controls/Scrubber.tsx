import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { numeral } from '../../../src/core/words/phrases.ts';

type Props = {
  name: string;
  /** Whether the name is written before the slider. */
  labelled?: boolean;
  least: number;
  most: number;
  value: number;
  onChange: (value: number) => void;
  /** Written after the slider. Without a label it reads "3 of 49", and has room for its longest value. */
  count?: string;
  /** What a screen reader hears for the value, if not the count. */
  spoken?: string;
  disabled?: boolean;
};

/** A slider over a run of whole numbers. */
export function Scrubber(props: Props): JSX.Element {
  const { name, labelled, least, most, value, onChange, count, spoken = count, disabled } = props;
  const id = useId();
  const room = labelled ? undefined : { minWidth: `${2 * numeral(most).length + 3}ch` };
  return (
    <div class="scrubber">
      {labelled && <label for={id}>{name}</label>}
      <input
        id={id}
        type="range"
        aria-label={labelled ? undefined : name}
        aria-valuetext={spoken}
        disabled={disabled}
        min={least}
        max={most}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      {count !== undefined && (
        <span class="count" aria-hidden="true" style={room}>
          {count}
        </span>
      )}
    </div>
  );
}
