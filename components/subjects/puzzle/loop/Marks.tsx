import type { JSX } from 'preact';
import './loop.css';

/** A run of moves, of which the one at index `current` is being played. */
export function Marks({ of, current }: { of: string[]; current: number }): JSX.Element {
  return (
    <span class="marks">
      {of.map((text, index) => (
        <span key={index} class={index < current ? 'played' : undefined} aria-current={index === current || undefined}>
          {text}{' '}
        </span>
      ))}
    </span>
  );
}
