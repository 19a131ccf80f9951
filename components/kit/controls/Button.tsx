import type { ComponentChildren, JSX } from 'preact';

type Props = {
  /** Without it the button is disabled, but it keeps the focus, which a truly disabled one would drop. */
  onPress?: (() => void) | false;
  /** The name of a button that shows only a symbol. */
  name?: string;
  pressed?: boolean;
  primary?: boolean;
  children: ComponentChildren;
};

export function Button({ onPress, name, pressed, primary, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`button${name ? ' symbol' : ''}${primary ? ' primary' : ''}`}
      aria-label={name}
      title={name}
      aria-pressed={pressed}
      aria-disabled={!onPress}
      onClick={onPress || undefined}
    >
      {children}
    </button>
  );
}
