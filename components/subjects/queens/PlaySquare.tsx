import type { JSX } from 'preact';
import type { Cell } from '../../../src/core/math/grid.ts';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { PlayBoard } from './PlayBoard.tsx';
import { sizeField } from './sizeField.ts';

const field = sizeField(1, 12);

export function PlaySquare({ input, queens }: { input: number; queens: Cell[] }): JSX.Element {
  const entry = useEntry(field, input);
  return (
    <div class="stack">
      <Entry entry={entry} />
      <PlayBoard shape={{ rows: entry.value, columns: entry.value }} opening={queens} />
    </div>
  );
}
