import type { JSX } from 'preact';
import type { Tone } from '../../kit/board/tone.ts';

/** Text that a cell printed. Past a screenful it scrolls. */
export function Printed({ text, tone }: { text: string; tone?: Tone }): JSX.Element {
  const mayScroll = text.length > 400 || text.split('\n').length > 12;
  return (
    <pre class="printed" data-tone={tone} tabIndex={mayScroll ? 0 : undefined}>
      {text}
    </pre>
  );
}
