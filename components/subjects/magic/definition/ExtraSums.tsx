import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at, type Cell, sameCell } from '../../../src/math/grid.ts';
import { brokenDiagonal } from '../../../src/math/magic/brokenDiagonal.ts';
import { imageOf } from '../../../src/math/symmetry.ts';
import { sayKind, saySum } from '../../../src/words/magic/ownSquare.ts';
import { numeral } from '../../../src/words/phrases.ts';
import { Band } from '../../board/Band.tsx';
import { Board } from '../../board/Board.tsx';
import { Panel } from '../../board/Panel.tsx';
import { Entry } from '../../player/Entry.tsx';
import { useEntry } from '../../player/useEntry.ts';
import { isCellOf } from '../../share/accept.ts';
import { Linked } from '../../share/Linked.tsx';
import { digitsOf, squareField } from './squareField.ts';
import './definition.css';

/** The cell opposite a chosen one, and the two broken diagonals through it, with their sums. */
export function ExtraSums({ input }: { input: string }): JSX.Element {
  const entry = useEntry(squareField, input);
  const square = entry.value;
  const n = square.rows;
  const [picked, pick] = useState<Cell>({ row: 1, column: 2 });
  const chosen = { row: Math.min(picked.row, n), column: Math.min(picked.column, n) };
  const groups = [
    { title: 'Opposite cells', cells: [chosen, imageOf('halfTurn', square, chosen)] },
    { title: 'Falling diagonal', cells: brokenDiagonal(n, chosen, 1) },
    { title: 'Rising diagonal', cells: brokenDiagonal(n, chosen, -1) },
  ];

  return (
    <div class="stack own-square">
      <Entry entry={entry} />
      <div class="panels">
        {groups.map(({ title, cells }) => (
          <Panel key={title} title={title} basis={n > 4 ? 2.1 * n : 8.6}>
            <Board
              shape={square}
              label={title}
              digits={digitsOf(square)}
              onPick={pick}
              face={(cell) => ({
                text: numeral(at(square, cell)),
                tone: sameCell(cell, chosen) ? 'current' : undefined,
              })}
            >
              {cells.map((cell, index) => (
                <Band key={index} from={cell} to={cell} tone="attention" />
              ))}
            </Board>
            <p class="hint addition">{saySum(square, cells)}</p>
          </Panel>
        ))}
      </div>
      <Linked name="chosen" value={chosen} accepts={isCellOf(square)} onRestore={pick} />
      <p class="sentence" aria-live="polite">
        {sayKind(square)}
      </p>
    </div>
  );
}
