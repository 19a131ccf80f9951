import type { JSX } from 'preact';
import { ordersOf } from '../../src/math/permutation/ordersOf.ts';
import { attackPairs } from '../../src/math/queens/attackPairs.ts';
import { fromColumns } from '../../src/math/queens/placement.ts';
import { range } from '../../src/math/range.ts';
import { saySurvivors } from '../../src/words/queens/board.ts';
import { sayColumns } from '../../src/words/queens/squares.ts';
import { Entry } from '../player/Entry.tsx';
import { useEntry } from '../player/useEntry.ts';
import { QueensBoard } from './QueensBoard.tsx';
import { sizeField } from './sizeField.ts';

const field = sizeField(2, 4);

/** Every permutation of a small board, with its attacks. */
export function SmallBoards({ input }: { input: number }): JSX.Element {
  const entry = useEntry(field, input);
  const boards = ordersOf(range(1, entry.value)).map((columns) => {
    const placement = fromColumns(columns);
    return { name: sayColumns(columns), placement, attacks: attackPairs(placement) };
  });
  return (
    <div class="stack">
      <Entry entry={entry} />
      <div class="small-boards" data-size={entry.value}>
        {boards.map(({ name, placement, attacks }) => {
          const tone = attacks.length === 0 ? 'holds' : undefined;
          return (
            <div key={name} data-tone={tone}>
              <QueensBoard placement={placement} label={name} attacks={attacks} toneOf={() => tone} />
              {name} {tone && '✓'}
            </div>
          );
        })}
      </div>
      <p class="sentence" aria-live="polite">
        {saySurvivors(boards.length, boards.filter(({ attacks }) => attacks.length === 0).length)}
      </p>
    </div>
  );
}
