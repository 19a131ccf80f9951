import type { JSX } from 'preact';
import type { Tone } from '../../kit/board/tone.ts';
import { across, slideTo } from './geometry.ts';

/** A card is known by its text. Without `x` and `y` it lies in its place in the row. */
export type Card = { text: string | number; tone?: Tone; strong?: boolean; x?: number; y?: number };

/** A row of cards, which slide when they change places. */
export function Cards({ cards, y = 0 }: { cards: Card[]; y?: number }): JSX.Element {
  // A fixed order in the document, because a browser does not animate an element that has been moved.
  const placed = cards.map((card, index) => ({ x: across(index), y, ...card }));
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: no card takes the focus, and the drawing's label has them in their true order
    <g class="cards" aria-hidden="true">
      {placed
        .toSorted((a, b) => (a.text < b.text ? -1 : 1))
        .map(({ text, tone, strong, x, y }) => (
          <g key={text} class="tile" data-tone={tone} data-strong={strong || undefined} style={slideTo(x, y)}>
            <rect x={-16} y={-21} width={32} height={42} rx={4} />
            <text>{text}</text>
          </g>
        ))}
    </g>
  );
}
