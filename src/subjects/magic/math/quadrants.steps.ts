import {
  at,
  type Cell,
  cellsOf,
  emptySquare,
  exchange,
  type Grid,
  put,
  type Square,
} from '../../../core/math/grid.ts';
import { range } from '../../../core/math/range.ts';
import { construct } from './construct.ts';

export type QuadrantStep =
  | { label: 'copy'; corner: Cell; c: number; half: Grid }
  | { label: 'left'; tops: Cell[] }
  | { label: 'right'; tops: Cell[] }
  | { label: 'middle'; tops: Cell[] };

type Quadrants = Generator<QuadrantStep, Square>;

/** Matlab's magic square of order n = 4m + 2, for m ≥ 1. */
export function* quadrants(n: number): Quadrants {
  const [h, m] = [n / 2, (n - 2) / 4];
  const half = construct(h);
  const square = emptySquare(n);
  for (const c of [0, 1, 2, 3]) {
    const corner = {
      row: c % 2 === 0 ? 1 : h + 1,
      column: c % 3 === 0 ? 1 : h + 1,
    };
    putCopy(square, corner, half, c * h * h);
    yield { label: 'copy', corner, c, half };
  }

  const all = range(1, h);
  for (const column of range(1, m)) {
    const tops = trade(square, all, [column]);
    yield { label: 'left', tops };
  }
  for (const column of range(n - m + 2, n)) {
    const tops = trade(square, all, [column]);
    yield { label: 'right', tops };
  }
  const tops = trade(square, [m + 1], [1, m + 1]);
  yield { label: 'middle', tops };
  return square;
}

/** Exchanges cells with those half a square below. */
function trade(
  square: Square,
  rows: number[],
  columns: number[],
): Cell[] {
  const tops = rows.flatMap((row) =>
    columns.map((column) => ({ row, column })),
  );
  for (const top of tops)
    exchange(square, top, below(top, square));
  return tops;
}

export function below(
  { row, column }: Cell,
  square: Grid,
): Cell {
  return { row: row + square.rows / 2, column };
}

export function putCopy(
  square: Square,
  corner: Cell,
  half: Grid,
  raise: number,
): void {
  for (const cell of cellsOf(half)) {
    const row = corner.row + cell.row - 1;
    const column = corner.column + cell.column - 1;
    put(square, { row, column }, at(half, cell) + raise);
  }
}
