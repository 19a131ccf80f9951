import type { Cell, Shape } from '../../../core/math/grid.ts';

/** Queens on different squares of a board, in reading order. */
export type Placement = Shape & { queens: Cell[] };

/** One queen in each of the first rows of an n×n board. */
export function fromColumns(columns: number[], n: number = columns.length): Placement {
  return { rows: n, columns: n, queens: columns.map((column, index) => ({ row: index + 1, column })) };
}

/** The column of the queen in each row, or 0 where a row has none or several. */
export function columnsOf({ rows, queens }: Placement): number[] {
  const columns = new Array<number>(rows).fill(0);
  const counts = new Uint32Array(rows);
  for (const { row, column } of queens) columns[row - 1] = counts[row - 1]++ === 0 ? column : 0;
  return columns;
}

export function inReadingOrder(cells: Cell[]): Cell[] {
  return cells.toSorted((a, b) => a.row - b.row || a.column - b.column);
}
