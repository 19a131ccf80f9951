import type { JSX } from 'preact';
import type { Shape } from '../../../src/core/math/grid.ts';
import { Entry } from '../../kit/controls/Entry.tsx';
import { numberField } from '../../kit/controls/numberField.ts';
import { useEntry } from '../../kit/controls/useEntry.ts';

/** The reader's choice of a rectangle, and the two fields that make it. */
export function useShape(opening: Shape, most: number): [Shape, JSX.Element] {
  const rows = useEntry(numberField({ label: 'Rows', least: 1, most }), opening.rows);
  const columns = useEntry(numberField({ label: 'Columns', least: 1, most }), opening.columns);
  return [
    { rows: rows.value, columns: columns.value },
    <div class="queens-entries" key="fields">
      <Entry entry={rows} name="rows" />
      <Entry entry={columns} name="columns" />
    </div>,
  ];
}
