import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at, type Cell, sameCell } from '../../../../src/core/math/grid.ts';
import { imageOf } from '../../../../src/core/math/symmetry.ts';
import { cellOn } from '../../../../src/core/storage/schemas.ts';
import { numeral } from '../../../../src/core/words/phrases.ts';
import { brokenDiagonal } from '../../../../src/subjects/magic/math/properties.ts';
import { sayKind, saySum } from '../../../../src/subjects/magic/words/ownSquare.ts';
import { Band } from '../../../kit/board/Band.tsx';
import { Board } from '../../../kit/board/Board.tsx';
import { Panel } from '../../../kit/board/Panel.tsx';
import { Entry } from '../../../kit/controls/Entry.tsx';
import { useEntry } from '../../../kit/controls/useEntry.ts';
import { useLink } from '../../../kit/share/useLinked.ts';
import { digitsOf, squareField } from './squareField.ts';
import './definition.css';

/** The cell opposite a chosen one, and the two broken diagonals through it, with their sums. */
export function ExtraSums({ input }: { input: string }): JSX.Element {
  const entry = useEntry(squareField, input);
  const square = entry.value;
  const n = square.rows;
  const [picked, pick] = useState<Cell>({ row: 1, column: 2 });
  const chosen = { row: Math.min(picked.row, n), column: Math.min(picked.column, n) };
  useLink('chosen', chosen, cellOn(square), pick);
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
      <p class="sentence" aria-live="polite">
        {sayKind(square)}
      </p>
    </div>
  );
}
