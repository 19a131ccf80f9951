import type { JSX } from 'preact';
import * as v from 'valibot';
import { type Cell, cellsOf, includesCell } from '../../../src/core/math/grid.ts';
import { capitalised } from '../../../src/core/words/phrases.ts';
import { attackPairs } from '../../../src/subjects/queens/math/attackPairs.ts';
import type { Direction } from '../../../src/subjects/queens/math/checkQueens.ts';
import { directions, linesOf } from '../../../src/subjects/queens/math/lineThrough.ts';
import { fromColumns } from '../../../src/subjects/queens/math/placement.ts';
import { directionNames, sayMatrix } from '../../../src/subjects/queens/words/board.ts';
import { Band } from '../../kit/board/Band.tsx';
import { Board } from '../../kit/board/Board.tsx';
import { centreOf } from '../../kit/board/geometry.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { useLinked } from '../../kit/share/useLinked.ts';
import { QueensBoard } from './QueensBoard.tsx';
import { sizeField } from './sizeField.ts';
import { useQueens } from './useQueens.ts';

const field = sizeField(1, 10);

const margin = { top: 0.1, left: 0.9, right: 0.9, bottom: 0.9 };

/** One step along a line, in reading order. */
const strides: Record<Direction, Cell> = {
  row: { row: 0, column: 1 },
  column: { row: 1, column: 0 },
  falling: { row: 1, column: 1 },
  rising: { row: 1, column: -1 },
};

function LineSum({ cells, sum, stride }: { cells: Cell[]; sum: number; stride: Cell }): JSX.Element {
  const last = cells[cells.length - 1];
  const beyond = (steps: number): { x: number; y: number } =>
    centreOf({ row: last.row + steps * stride.row, column: last.column + steps * stride.column });
  const [from, to] = [beyond(0.5), beyond(0.7)];
  return (
    <g class="sum" data-tone={sum > 1 ? 'conflict' : 'muted'} font-weight={sum > 1 ? 700 : undefined}>
      {sum > 1 && <Band from={cells[0]} to={last} tone="conflict" />}
      <path d={`M${from.x} ${from.y}L${to.x} ${to.y}`} stroke="var(--tone)" />
      <text {...beyond(0.98)}>{sum}</text>
    </g>
  );
}

/** A board beside its matrix of zeros and ones, with the sums along one family of lines. */
export function Matrix({ columns }: { columns: number[] }): JSX.Element {
  const entry = useEntry(field, columns.length);
  const n = entry.value;
  const { placement, toggle } = useQueens({ rows: n, columns: n }, fromColumns(columns).queens);
  const [direction, setDirection] = useLinked('direction', 'falling', v.picklist(directions));
  const holds = (cell: Cell): boolean => includesCell(placement.queens, cell);
  const overfull = directions.filter((each) => linesOf(placement.queens, each).some(({ length }) => length > 1));
  const side = Math.min(18, 2.6 * n);

  return (
    <div class="stack">
      <Entry entry={entry} />
      <div class="panels">
        <Panel title="The board" basis={side}>
          <QueensBoard placement={placement} label="The board" attacks={attackPairs(placement)} onPick={toggle} />
        </Panel>
        <Panel title={`Its matrix, summed along ${directionNames[direction]}`} basis={(side * (n + 1.8)) / n}>
          <Board
            shape={placement}
            label="The matrix"
            digits={1}
            cellSize={2.6}
            margin={margin}
            face={(cell) => (holds(cell) ? { text: 1, tone: 'current', strong: true } : { text: 0 })}
            onPick={toggle}
          >
            {linesOf(cellsOf(placement), direction).map((cells, index) => (
              <LineSum key={index} cells={cells} sum={cells.filter(holds).length} stride={strides[direction]} />
            ))}
          </Board>
        </Panel>
      </div>
      <div class="buttons">
        <Choice
          among={directions}
          chosen={direction}
          onChoose={setDirection}
          nameOf={(each) => capitalised(directionNames[each])}
        />
      </div>
      <p class="sentence" aria-live="polite">
        {sayMatrix(n, placement.queens.length, overfull)}
      </p>
    </div>
  );
}
