import {
  at,
  type Cell,
  emptySquare,
  put,
  type Square,
} from '../../../core/math/grid.ts';

export type WalkStep = {
  label: 'start' | 'climb' | 'drop';
  number: number;
  cell: Cell;
};

type Walk = Generator<WalkStep, Square>;

/** The magic square of odd order n, written one number at a time. */
export function* diagonalWalk(n: number): Walk {
  const square = emptySquare(n);
  let cell = { row: 1, column: (n + 1) / 2 };
  put(square, cell, 1);
  yield { label: 'start', number: 1, cell };

  for (let number = 2; number <= n * n; number++) {
    const upRight = move(cell, -1, +1, n);
    const isFree = at(square, upRight) === 0;
    cell = isFree ? upRight : move(cell, +1, 0, n);
    put(square, cell, number);
    if (isFree) yield { label: 'climb', number, cell };
    else yield { label: 'drop', number, cell };
  }
  return square;
}

export function move(
  from: Cell,
  down: number,
  right: number,
  n: number,
): Cell {
  // Past an edge, come back in at the opposite edge.
  const wrap = (k: number) => ((k - 1 + n) % n) + 1;
  return {
    row: wrap(from.row + down),
    column: wrap(from.column + right),
  };
}
