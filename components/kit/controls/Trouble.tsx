import type { JSX } from 'preact';

/** What has gone wrong, if anything. A screen reader says it at once. */
export function Trouble({ children }: { children?: string | false }): JSX.Element | null {
  return children ? (
    <p class="hint problem" role="alert">
      {children}
    </p>
  ) : null;
}
