import type { ComponentChildren, JSX } from 'preact';
import { Button } from './Button.tsx';

type Props<Option> = {
  among: readonly Option[];
  chosen: Option | undefined;
  onChoose: (option: Option) => void;
  nameOf: (option: Option) => ComponentChildren;
};

/** A button for each option, of which the chosen one is pressed. They take their places in the parent's row. */
export function Choice<Option>({ among, chosen, onChoose, nameOf }: Props<Option>): JSX.Element {
  return (
    <>
      {among.map((option) => (
        <Button key={String(option)} pressed={option === chosen} onPress={() => onChoose(option)}>
          {nameOf(option)}
        </Button>
      ))}
    </>
  );
}

type MenuProps<Option> = Omit<Props<Option>, 'nameOf'> & {
  nameOf?: (option: Option) => string;
  id?: string;
  /** Its name, where no label gives it one. */
  name?: string;
  title?: string;
};

/** The same choice as a menu, for options too many for buttons. */
export function Menu<Option>({
  among,
  chosen,
  onChoose,
  nameOf = String,
  id,
  name,
  title,
}: MenuProps<Option>): JSX.Element {
  return (
    <select
      id={id}
      aria-label={name}
      title={title}
      onChange={({ currentTarget }) => onChoose(among[currentTarget.selectedIndex])}
    >
      {among.map((option) => (
        <option key={String(option)} value={String(option)} selected={option === chosen}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  );
}
