import type { JSX } from 'preact';
import { cellOf, indexOf } from '../../../../src/core/math/grid.ts';
import { rearrangementOf, whole } from '../../../../src/core/storage/schemas.ts';
import { sayHeld, sayOrderTwo } from '../../../../src/subjects/magic/words/attempt.ts';
import { Band } from '../../../kit/board/Band.tsx';
import { Board } from '../../../kit/board/Board.tsx';
import { useExchange } from '../../../kit/board/useExchange.ts';
import { useLink, useLinked } from '../../../kit/share/useLinked.ts';
import { Sums, sumsMargin } from '../Sums.tsx';

const shape = { rows: 2, columns: 2 };
const corner = { row: 1, column: 1 };
const opening = [1, 4, 3, 2];

/** Four tiles to rearrange, and the two lines that never agree. */
export function OrderTwo(): JSX.Element {
  const [cells, setCells] = useLinked('cells', opening, rearrangementOf(opening));
  const [held, pick] = useExchange(cells, (first, second) =>
    setCells(cells.with(first, cells[second]).with(second, cells[first])),
  );
  useLink('held', held, whole(0, 3), pick);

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
        onPick={(cell) => pick(indexOf(shape, cell))}
        margin={{ ...sumsMargin, left: 1.1 }}
        cellSize={3.4}
      >
        <Band from={corner} to={{ row: 1, column: 2 }} tone="attention" />
        <Band from={corner} to={{ row: 2, column: 1 }} tone="attention" />
        <Sums square={{ ...shape, cells }} />
      </Board>
      <p class="sentence" aria-live="polite">
        {held === undefined ? sayOrderTwo(cells) : sayHeld(cells[held])}
      </p>
    </div>
  );
}
