import type { JSX } from 'preact';
import { type Cell, includesCell } from '../../../src/core/math/grid.ts';
import { numeral } from '../../../src/core/words/phrases.ts';
import { attackPairs } from '../../../src/subjects/queens/math/attackPairs.ts';
import { directions, linesOf, lineThrough } from '../../../src/subjects/queens/math/lineThrough.ts';
import { fromColumns } from '../../../src/subjects/queens/math/placement.ts';
import { type Repeat, sayRepeats } from '../../../src/subjects/queens/words/board.ts';
import { Band } from '../../kit/board/Band.tsx';
import { Board, type Face } from '../../kit/board/Board.tsx';
import { Panel } from '../../kit/board/Panel.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { QueensBoard } from './QueensBoard.tsx';
import { queensField } from './queensField.ts';
import '../../kit/board/layers.css';

const field = queensField({ label: 'Queens', most: 10 });

const layers = [
  { direction: 'falling', title: 'Column minus row' },
  { direction: 'rising', title: 'Column plus row' },
] as const;

/** A board beside the numbers of its two families of diagonals. Picking a square moves that row's queen to it. */
export function DiagonalNumbers({ input }: { input: string }): JSX.Element {
  const entry = useEntry(field, input);
  const placement = fromColumns(entry.value);
  const move = ({ row, column }: Cell): void => entry.setText(entry.value.with(row - 1, column).join(' '));
  const repeats = directions.flatMap((direction): Repeat[] =>
    linesOf(placement.queens, direction)
      .filter(({ length }) => length > 1)
      .map((queens) => ({ direction, queens, value: lineThrough[direction](queens[0]) })),
  );
  const basis = Math.min(17, 2.8 * placement.rows);

  return (
    <div class="stack">
      <Entry entry={entry} />
      <div class={placement.rows <= 6 ? 'panels small-layers' : 'panels'}>
        <Panel title="The board" basis={basis}>
          <QueensBoard
            placement={placement}
            label="The board"
            cellSize={3}
            attacks={attackPairs(placement)}
            keyOf={({ row }) => row}
            onPick={move}
          />
        </Panel>
        {layers.map(({ direction, title }) => {
          const own = repeats.filter((repeat) => repeat.direction === direction);
          function face(cell: Cell): Face {
            const number = lineThrough[direction](cell);
            const text = numeral(number);
            if (!includesCell(placement.queens, cell)) return { text };
            const tone = own.some(({ value }) => value === number) ? 'conflict' : 'current';
            return { text, tone, strong: true, spoken: `${text}, queen` };
          }
          return (
            <Panel key={direction} title={title} basis={basis}>
              <Board shape={placement} label={title} digits={2} face={face} onPick={move}>
                {own.map(({ value, queens }) => (
                  <Band key={value} from={queens[0]} to={queens[queens.length - 1]} tone="conflict" />
                ))}
              </Board>
            </Panel>
          );
        })}
      </div>
      <p class="sentence" aria-live="polite">
        {sayRepeats(repeats)}
      </p>
    </div>
  );
}
