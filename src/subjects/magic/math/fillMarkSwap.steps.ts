import {
  type Cell,
  emptySquare,
  exchange,
  put,
  type Square,
} from '../../../core/math/grid.ts';

export type SwapStep =
  | { label: 'fill'; row: number }
  | { label: 'mark' }
  | { label: 'keep'; cell: Cell }
  | { label: 'swap'; cell: Cell; partner: Cell };

type Swaps = Generator<SwapStep, Square>;

/** The magic square whose order n is a multiple of 4. */
export function* fillMarkSwap(n: number): Swaps {
  const square = emptySquare(n);
  for (let row = 1; row <= n; row++) {
    for (let column = 1; column <= n; column++) {
      put(square, { row, column }, (row - 1) * n + column);
    }
    yield { label: 'fill', row };
  }

  yield { label: 'mark' }; // by isMarked, below

  for (let row = 1; row <= n / 2; row++) {
    for (let column = 1; column <= n; column++) {
      const cell = { row, column };
      if (isMarked(cell)) yield { label: 'keep', cell };
      else {
        const partner = opposite(cell, n);
        exchange(square, cell, partner);
        yield { label: 'swap', cell, partner };
      }
    }
  }
  return square;
}

export function isMarked({ row, column }: Cell): boolean {
  const isOuter = (k: number) => k % 4 === 1 || k % 4 === 0;
  return isOuter(row) === isOuter(column);
}

export function opposite(
  { row, column }: Cell,
  n: number,
): Cell {
  return { row: n + 1 - row, column: n + 1 - column };
}
