import type { ComponentChildren, JSX } from 'preact';

type Props = {
  title?: ComponentChildren /** The width that it would like, in rem. */;
  basis?: number;
  children: ComponentChildren;
};

/** One of the pictures in a `<div class="panels">`. */
export function Panel({ title, basis, children }: Props): JSX.Element {
  return (
    <div class="panel" style={basis ? { '--basis': `${basis}rem` } : undefined}>
      {title && <div class="panel-title">{title}</div>}
      {children}
    </div>
  );
}
