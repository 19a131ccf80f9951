import type { JSX } from 'preact';
import { attackPairs } from '../../../src/subjects/queens/math/attackPairs.ts';
import { fromColumns } from '../../../src/subjects/queens/math/placement.ts';
import { plainStair } from '../../../src/subjects/queens/math/plainStair.ts';
import { sayPlainStair } from '../../../src/subjects/queens/words/constructions.ts';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { QueensBoard } from './QueensBoard.tsx';
import { sizeField } from './sizeField.ts';

const field = sizeField(4, 21);

/** Two flights of knight's moves, which work on some boards and not on others. */
export function PlainStair({ input }: { input: number }): JSX.Element {
  const entry = useEntry(field, input);
  const n = entry.value;
  const placement = fromColumns(plainStair(n));
  const attacks = attackPairs(placement);
  return (
    <div class="stack">
      <Entry entry={entry} />
      <QueensBoard placement={placement} label={`The staircase of order ${n}`} cellSize={22 / n} attacks={attacks} />
      <p class="sentence" aria-live="polite">
        {sayPlainStair(n, attacks.length)}
      </p>
    </div>
  );
}
