import type { JSX } from 'preact';
import { range } from '../../../src/core/math/range.ts';
import { ordersOf } from '../../../src/subjects/permutation/math/ordersOf.ts';
import { attackPairs } from '../../../src/subjects/queens/math/attackPairs.ts';
import { fromColumns } from '../../../src/subjects/queens/math/placement.ts';
import { saySmallBoard, saySurvivors } from '../../../src/subjects/queens/words/board.ts';
import { sayColumns } from '../../../src/subjects/queens/words/squares.ts';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { QueensBoard } from './QueensBoard.tsx';
import { sizeField } from './sizeField.ts';

const field = sizeField(2, 4);

/** Every permutation of a small board, with its attacks. */
export function SmallBoards({ input }: { input: number }): JSX.Element {
  const entry = useEntry(field, input);
  const boards = ordersOf(range(1, entry.value)).map((columns) => {
    const placement = fromColumns(columns);
    return { columns, name: sayColumns(columns), placement, attacks: attackPairs(placement) };
  });
  return (
    <div class="stack">
      <Entry entry={entry} />
      <div class="small-boards" data-size={entry.value}>
        {boards.map(({ columns, name, placement, attacks }) => {
          const tone = attacks.length === 0 ? 'holds' : undefined;
          return (
            <div key={name} data-tone={tone}>
              <QueensBoard
                placement={placement}
                label={saySmallBoard(columns, attacks)}
                attacks={attacks}
                toneOf={() => tone}
                thumbnail
              />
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
