import type { JSX } from 'preact';

/** A link that the reader asked for, to be copied by hand if the clipboard refused it. */
export function GivenLink({ href, copied }: { href: string; copied: boolean }): JSX.Element {
  const words = copied ? 'Link copied:' : 'Copy this link:';
  // A status inside a label gives the box no name.
  return (
    <label class="given-link hint">
      <span role="status">{words}</span>
      <input aria-label={words} readOnly value={href} onFocus={({ currentTarget }) => currentTarget.select()} />
    </label>
  );
}
