import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { rearrangementOf, whole } from '../../../src/core/storage/schemas.ts';
import { exchangeEntries } from '../../../src/subjects/permutation/math/exchangeEntries.ts';
import { firstPlace } from '../../../src/subjects/permutation/math/permutation.ts';
import { writeOneLine } from '../../../src/subjects/permutation/notation/writePermutation.ts';
import { sayExchange } from '../../../src/subjects/permutation/words/inversions.ts';
import type { Tone } from '../../kit/board/tone.ts';
import { useExchange } from '../../kit/board/useExchange.ts';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { useLink } from '../../kit/share/useLinked.ts';
import { rowField } from './rowField.ts';
import { Wiring } from './Wiring.tsx';

/** A row in which any two cards can be exchanged. It opens just after the exchange that led from `from` to `input`. */
export function AnyExchange({ input, from }: { input: string; from: number[] }): JSX.Element {
  const entry = useEntry(rowField, input);
  const row = entry.value;
  const [latest, setLatest] = useState({ before: from, after: input });
  const [held, pick] = useExchange(row, (first, second) => {
    const next = exchangeEntries(row, first, second);
    setLatest({ before: row, after: writeOneLine(next) });
    entry.setText(writeOneLine(next));
  });
  const before = latest.after === entry.accepted ? latest.before : undefined;
  useLink('before', before ?? [], v.union([rearrangementOf(row), rearrangementOf([])]), (cards) =>
    setLatest({ before: cards, after: cards.length > 0 ? entry.accepted : '' }),
  );
  useLink('held', held ?? -1, whole(0, row.length - 1), pick);

  function toneAt(index: number): Tone | undefined {
    const isLit = held === undefined ? before && before[index] !== row[index] : index === held;
    return isLit ? 'current' : undefined;
  }

  return (
    <div class="stack">
      <Entry entry={entry} />
      <Wiring
        stages={[{ p: row }]}
        above={row.map((text, index) => ({ text, tone: toneAt(index), strong: index === held }))}
        pickAbove={{ names: row.map((card) => `Card ${card}`), onPick: pick, chosen: held ?? -1 }}
        anchored="below"
        toneOf={(place) => toneAt(place - firstPlace(row))}
        markOf={() => 'dot'}
      />
      <p class="sentence" aria-live="polite">
        {sayExchange(row, held, before)}
      </p>
    </div>
  );
}
