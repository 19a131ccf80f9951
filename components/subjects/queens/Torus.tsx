import type { JSX } from 'preact';
import { type Cell, includesCell } from '../../../src/core/math/grid.ts';
import { attackPairs } from '../../../src/subjects/queens/math/attackPairs.ts';
import { fromColumns, inReadingOrder } from '../../../src/subjects/queens/math/placement.ts';
import { plainStair } from '../../../src/subjects/queens/math/plainStair.ts';
import { wrappedAttacks } from '../../../src/subjects/queens/math/wrappedAttacks.ts';
import { sayTorus } from '../../../src/subjects/queens/words/constructions.ts';
import { unit } from '../../kit/board/geometry.ts';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { QueensBoard } from './QueensBoard.tsx';
import { queensField } from './queensField.ts';

const field = queensField({ label: 'Queens', most: 13, presets: { 'Staircase of 7': plainStair(7) } });

/** A board and its copy side by side, so that a wrapped diagonal is a straight line. */
export function Torus({ input }: { input: string }): JSX.Element {
  const entry = useEntry(field, input);
  const n = entry.value.length;
  const board = fromColumns(entry.value);
  const copies = board.queens.map(({ row, column }) => ({ row, column: column + n }));
  const [flat, wrapped] = [attackPairs(board), wrappedAttacks(entry.value)];
  const attacks = [...flat, ...wrapped];
  const isAttacked = (queen: Cell): boolean => includesCell(attacks.flat(), queen);
  const move = ({ row, column }: Cell): void =>
    entry.setText(entry.value.with(row - 1, 1 + ((column - 1) % n)).join(' '));
  return (
    <div class="stack">
      <Entry entry={entry} />
      <QueensBoard
        placement={{ rows: n, columns: 2 * n, queens: inReadingOrder([...board.queens, ...copies]) }}
        label="The board, with a copy on its right"
        attacks={attacks}
        toneOf={(queen) => (queen.column > n && !isAttacked(queen) ? 'muted' : undefined)}
        keyOf={(_, index) => index}
        onPick={move}
      >
        <path class="seam" d={`M${n * unit} 0v${n * unit}`} />
      </QueensBoard>
      <p class="sentence" aria-live="polite">
        {sayTorus(flat.length, wrapped)}
      </p>
    </div>
  );
}
