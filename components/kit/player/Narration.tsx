import type { ComponentChildren, JSX } from 'preact';

type Props = { playing: boolean; class?: string; children: ComponentChildren };

/** A step's sentence. It is announced at each step by hand, but Play outruns speech, so then only where it stops. */
export function Narration({ playing, class: name = 'sentence', children }: Props): JSX.Element {
  return (
    <p class={name} aria-live={playing ? 'off' : 'polite'} aria-atomic="true">
      {/* A pause changes no word, and only a change is announced. */}
      <span key={playing}>{children}</span>
    </p>
  );
}
