import type { JSX } from 'preact';
import { at, type Cell } from '../../../../src/core/math/grid.ts';
import { cellsOnLine, linesOf } from '../../../../src/core/math/lines.ts';
import { sayLine } from '../../../../src/core/words/sayLine.ts';
import { digits } from '../../../../src/subjects/magic/math/digits.ts';
import { matlabSquare } from '../../../../src/subjects/magic/math/matlabSquare.ts';
import { sayLayerSums } from '../../../../src/subjects/magic/words/quadrants.ts';
import { Band } from '../../../kit/board/Band.tsx';
import { Board } from '../../../kit/board/Board.tsx';
import { Panel } from '../../../kit/board/Panel.tsx';
import { Entry } from '../../../kit/controls/Entry.tsx';
import { useEntry } from '../../../kit/controls/useEntry.ts';
import { orderField } from '../orderField.ts';
import { useLine } from '../useLine.tsx';

const field = orderField(6, 18);

/** The quadrant square split into the small square's entries and the copies that they belong to. */
export function QuadrantLayers({ input }: { input: number }): JSX.Element {
  const entry = useEntry(field, input);
  const n = entry.value;
  const [line, menu] = useLine(linesOf(n), { kind: 'mainDiagonal' });
  const square = matlabSquare(n);
  const area = (n / 2) ** 2;
  const s = (cell: Cell): number => digits(at(square, cell), area).r + 1;
  const c = (cell: Cell): number => digits(at(square, cell), area).q;
  const cells = cellsOnLine(line, n);
  const layers = [
    { title: 'The entry s of the small square', face: (cell: Cell) => ({ text: s(cell) }) },
    { title: 'The copy c', face: (cell: Cell) => ({ text: c(cell), level: c(cell) / 3 }) },
  ];

  return (
    <div class="stack">
      <Entry entry={entry}>{menu}</Entry>
      <div class="panels">
        {layers.map(({ title, face }) => (
          <Panel key={title} title={title} basis={Math.min(26, 2.2 * n + 2)}>
            <Board shape={square} label={title} face={face} blocks={n / 2} digits={2}>
              <Band from={cells[0]} to={cells[n - 1]} tone="attention" />
            </Board>
          </Panel>
        ))}
      </div>
      <p class="sentence" aria-live="polite">
        {sayLayerSums(sayLine(line), cells.map(s), cells.map(c))}
      </p>
    </div>
  );
}
