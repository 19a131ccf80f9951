import type { JSX } from 'preact';
import * as v from 'valibot';
import { at, type Cell, type Grid, sameCell } from '../../../../src/core/math/grid.ts';
import { limits } from '../../../../src/core/math/limits.ts';
import { numeral } from '../../../../src/core/words/phrases.ts';
import { orderObstacle } from '../../../../src/subjects/magic/math/construct.ts';
import type { Method } from '../../../../src/subjects/magic/math/methods.ts';
import { sayOrderObstacle } from '../../../../src/subjects/magic/words/orderObstacle.ts';
import { sayEntry } from '../../../../src/subjects/magic/words/program.ts';
import { Board } from '../../../kit/board/Board.tsx';
import { Menu } from '../../../kit/controls/Choice.tsx';
import { Entry } from '../../../kit/controls/Entry.tsx';
import type { Field } from '../../../kit/controls/field.ts';
import { numberField } from '../../../kit/controls/numberField.ts';
import { useEntry } from '../../../kit/controls/useEntry.ts';
import { useLinked } from '../../../kit/share/useLinked.ts';
import { Exports } from './Exports.tsx';
import { HeatMap } from './HeatMap.tsx';
import { useSquare } from './useSquare.ts';
import './program.css';

/** The largest order whose numerals can be read on a phone. */
const largestTable = 16;

function objection(order: number): string | undefined {
  const obstacle = orderObstacle(order);
  return obstacle && sayOrderObstacle(order, obstacle);
}

const anyNumber = numberField({ label: 'Order', least: 1, most: limits.order, objection });

const field: Field<number> = {
  ...anyNumber,
  read(text) {
    const reading = anyNumber.read(text);
    const message = reading.ok && objection(reading.value);
    return message ? { ok: false, message } : reading;
  },
  neighbour: (value, direction) => anyNumber.neighbour?.(value + direction === 2 ? 2 : value, direction),
  presets: [48, 49, 50].map((order) => ({ name: numeral(order), text: () => String(order) })),
};

const methodNames: Record<Method, string> = { book: 'The book’s method', matlab: 'Matlab’s method' };
const methodIds = Object.keys(methodNames) as Method[];

type TableProps = { square: Grid; chosen: Cell; onPick: (cell: Cell) => void };

function Table({ square, chosen, onPick }: TableProps): JSX.Element {
  return (
    <Board
      shape={square}
      label={`Square of order ${square.rows}`}
      cellSize={Math.min(3, 28 / square.rows)}
      onPick={onPick}
      face={(cell) => {
        const text = at(square, cell);
        return sameCell(cell, chosen)
          ? { text, tone: 'current', strong: true }
          : { text, level: text / square.cells.length };
      }}
    />
  );
}

/** The square of any order by either method, with any cell to be read. */
export function AnyOrder({ input }: { input: number }): JSX.Element {
  const entry = useEntry(field, input);
  const n = entry.value;
  const [method, setMethod] = useLinked('method', 'book', v.picklist(methodIds));
  const { square, dots, status } = useSquare(n, method);
  const clamp = (place: number): number => Math.min(place, n);
  const row = useEntry(numberField({ label: 'Row', least: 1, most: n }), 1, { name: 'row', clamp });
  const column = useEntry(numberField({ label: 'Column', least: 1, most: n }), 1, { name: 'column', clamp });
  const chosen = { row: row.value, column: column.value };

  function onPick(cell: Cell): void {
    row.setText(String(cell.row));
    column.setText(String(cell.column));
  }

  return (
    <div class="stack">
      <Entry entry={entry}>
        <Menu
          name="Method"
          among={methodIds}
          chosen={method}
          onChoose={setMethod}
          nameOf={(each) => methodNames[each]}
        />
      </Entry>
      {square && n <= largestTable ? (
        <Table square={square} chosen={chosen} onPick={onPick} />
      ) : (
        <HeatMap order={n} dots={dots} chosen={chosen} onPick={onPick} />
      )}
      <div class="panels">
        <Entry entry={row} />
        <Entry entry={column} />
      </div>
      <p class="sentence" aria-live="polite">
        {square ? sayEntry(square, chosen) : status}
      </p>
      <Exports order={n} method={method} />
    </div>
  );
}
