import type { JSX } from 'preact';
import { image, inverse, placesOf } from '../../../src/subjects/permutation/math/permutation.ts';
import { writeOneLine } from '../../../src/subjects/permutation/notation/writePermutation.ts';
import { sayTwoQuestions } from '../../../src/subjects/permutation/words/shuffles.ts';
import { Readouts } from '../../kit/board/Readouts.tsx';
import type { Tone } from '../../kit/board/tone.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import type { Card } from './Cards.tsx';
import { Entries } from './Entries.tsx';
import { permutationField } from './permutationField.ts';
import { useFollowed } from './useFollowed.ts';
import { Wiring } from './Wiring.tsx';

const field = permutationField({ label: 'Shuffle', most: 12 });

/** The wire that leaves a place and the wire that reaches it: one gives the shuffle, and the other the row. */
export function ShuffleAndRow({ input, follow }: { input: string; follow: number }): JSX.Element {
  const entry = useEntry(field, input);
  const p = entry.value;
  const row = inverse(p);
  const [k, picking] = useFollowed(p, follow);

  function toneOf(start: number): Tone | undefined {
    if (start === k) return 'current';
    return image(p, start) === k ? 'attention' : undefined;
  }
  const card = (text: number): Card => ({ text, tone: toneOf(text), strong: text === k });

  return (
    <div class="stack">
      <Entry entry={entry} />
      <Wiring
        stages={[{ p }]}
        above={placesOf(p).map(card)}
        below={row.map(card)}
        pickAbove={picking}
        toneOf={toneOf}
      />
      <Readouts
        of={[
          { name: 'The shuffle: where does each card go?', value: <Entries of={p} lit={picking.chosen} bracketed /> },
          {
            name: 'The row: what does each place hold?',
            value: <Entries of={row} lit={picking.chosen} tone="attention" />,
          },
        ]}
      />
      <p class="sentence" aria-live="polite">
        {sayTwoQuestions(p, k)}
      </p>
      <div class="buttons">
        <Button onPress={() => entry.setText(writeOneLine(row))}>Use the row as the shuffle</Button>
      </div>
    </div>
  );
}
