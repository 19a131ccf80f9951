import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { firstPlace } from '../../../src/subjects/permutation/math/permutation.ts';
import { writeOneLine } from '../../../src/subjects/permutation/notation/writePermutation.ts';
import { sayExchange } from '../../../src/subjects/permutation/words/inversions.ts';
import type { Tone } from '../../kit/board/tone.ts';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { isRearrangementOf, isWhole } from '../../kit/share/accept.ts';
import { Linked } from '../../kit/share/Linked.tsx';
import { rowField } from './rowField.ts';
import { useExchange } from './useExchange.ts';
import { Wiring } from './Wiring.tsx';

/** A row in which any two cards can be exchanged. It opens just after the exchange that led from `from` to `input`. */
export function AnyExchange({ input, from }: { input: string; from: number[] }): JSX.Element {
  const entry = useEntry(rowField, input);
  const row = entry.value;
  const [latest, setLatest] = useState({ before: from, after: input });
  const [held, pick] = useExchange(row, (next) => {
    setLatest({ before: row, after: writeOneLine(next) });
    entry.setText(writeOneLine(next));
  });
  const before = latest.after === entry.accepted ? latest.before : undefined;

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
      <Linked
        name="before"
        value={before ?? []}
        accepts={(cards) => isRearrangementOf(row)(cards) || isRearrangementOf([])(cards)}
        onRestore={(cards) => setLatest({ before: cards, after: cards.length > 0 ? entry.accepted : '' })}
      />
      <Linked name="held" value={held ?? -1} accepts={isWhole(0, row.length - 1)} onRestore={pick} />
      <p class="sentence" aria-live="polite">
        {sayExchange(row, held, before)}
      </p>
    </div>
  );
}
