import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at, type Cell, type Grid, sameCell } from '../../../../src/core/math/grid.ts';
import { limits } from '../../../../src/core/math/limits.ts';
import { numeral } from '../../../../src/core/words/phrases.ts';
import { orderObstacle } from '../../../../src/subjects/magic/math/construct.ts';
import { type Method, methods } from '../../../../src/subjects/magic/math/methods.ts';
import { sayOrderObstacle } from '../../../../src/subjects/magic/words/orderObstacle.ts';
import { sayEntry } from '../../../../src/subjects/magic/words/program.ts';
import { Board } from '../../../kit/board/Board.tsx';
import { Entry } from '../../../kit/controls/Entry.tsx';
import type { Field } from '../../../kit/controls/field.ts';
import { numberField } from '../../../kit/controls/numberField.ts';
import { useEntry } from '../../../kit/controls/useEntry.ts';
import { isOneOf } from '../../../kit/share/accept.ts';
import { Linked } from '../../../kit/share/Linked.tsx';
import { Exports } from './Exports.tsx';
import { HeatMap } from './HeatMap.tsx';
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

type ViewProps = { square: Grid; chosen: Cell; onPick: (cell: Cell) => void };

function Table({ square, chosen, onPick }: ViewProps): JSX.Element {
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
  const [method, setMethod] = useState<Method>('book');
  const square = useMemo(() => methods[method](n), [method, n]);
  const row = useEntry(numberField({ label: 'Row', least: 1, most: n }), 1);
  const column = useEntry(numberField({ label: 'Column', least: 1, most: n }), 1);
  // What was typed for another order is read afresh for this one.
  const [down, across] = [row, column].map((axis) => {
    const reading = axis.field.read(axis.text);
    const value = reading.ok ? reading.value : Math.min(axis.value, n);
    return { ...axis, value, accepted: String(value), problem: reading.ok ? undefined : reading.message };
  });
  const View = n <= largestTable ? Table : HeatMap;
  const chosen = { row: down.value, column: across.value };

  function onPick(cell: Cell): void {
    row.setText(String(cell.row));
    column.setText(String(cell.column));
  }

  return (
    <div class="stack">
      <Entry entry={entry}>
        <select
          aria-label="Method"
          value={method}
          onChange={({ currentTarget }) => setMethod(currentTarget.value as Method)}
        >
          <option value="book">The book’s method</option>
          <option value="matlab">Matlab’s method</option>
        </select>
        <Linked name="method" value={method} accepts={isOneOf(Object.keys(methods))} onRestore={setMethod} />
      </Entry>
      <View square={square} chosen={chosen} onPick={onPick} />
      <div class="panels">
        <Entry entry={down} name="row" />
        <Entry entry={across} name="column" />
      </div>
      <p class="sentence" aria-live="polite">
        {sayEntry(square, chosen)}
      </p>
      <Exports order={n} method={method} />
    </div>
  );
}
