import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Cell, cellOf, indexOf } from '../../../../src/core/math/grid.ts';
import { sayHeld, sayOrderTwo } from '../../../../src/subjects/magic/words/attempt.ts';
import { Band } from '../../../kit/board/Band.tsx';
import { Board } from '../../../kit/board/Board.tsx';
import { isRearrangementOf, isWhole } from '../../../kit/share/accept.ts';
import { Linked } from '../../../kit/share/Linked.tsx';
import { Sums, sumsMargin } from '../Sums.tsx';

const shape = { rows: 2, columns: 2 };
const corner = { row: 1, column: 1 };

/** Four tiles to rearrange, and the two lines that never agree. */
export function OrderTwo(): JSX.Element {
  const [cells, setCells] = useState([1, 4, 3, 2]);
  const [held, setHeld] = useState<number>();

  function pick(cell: Cell): void {
    const index = indexOf(shape, cell);
    if (held !== undefined) setCells(cells.with(held, cells[index]).with(index, cells[held]));
    setHeld(held === undefined ? index : undefined);
  }

  return (
    <div class="stack">
      <Board
        shape={shape}
        label="Square of order 2"
        tiles={cells.map((text, index) => ({
          key: text,
          text,
          cell: cellOf(shape, index),
          ...(index === held && { tone: 'current', strong: true }),
        }))}
        onPick={pick}
        margin={{ ...sumsMargin, left: 1.1 }}
        cellSize={3.4}
      >
        <Band from={corner} to={{ row: 1, column: 2 }} tone="attention" />
        <Band from={corner} to={{ row: 2, column: 1 }} tone="attention" />
        <Sums square={{ ...shape, cells }} />
      </Board>
      <Linked name="cells" value={cells} accepts={isRearrangementOf(cells)} onRestore={setCells} />
      <Linked name="held" value={held} accepts={isWhole(0, 3)} onRestore={setHeld} />
      <p class="sentence" aria-live="polite">
        {held === undefined ? sayOrderTwo(cells) : sayHeld(cells[held])}
      </p>
    </div>
  );
}
