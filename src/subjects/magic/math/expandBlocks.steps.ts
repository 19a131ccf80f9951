import {
  at,
  type Cell,
  cellsOf,
  emptySquare,
  type Grid,
  type Square,
} from '../../../core/math/grid.ts';
import { finish } from '../../../core/math/steps.ts';
import { diagonalWalk } from './diagonalWalk.steps.ts';
import { type Letter, putBlock } from './patterns.ts';

export type BlockStep =
  | { label: 'half'; half: Grid }
  | { label: 'letters'; row: number; letter: Letter }
  | { label: 'exchange'; column: number }
  | { label: 'expand'; cell: Cell; letter: Letter; k: number };

type Blocks = Generator<BlockStep, Square>;

/** The magic square of order n = 4m + 2, for m ≥ 1. */
export function* expandBlocks(n: number): Blocks {
  const m = (n - 2) / 4;
  const half = finish(diagonalWalk(n / 2));
  yield { label: 'half', half };

  const letters: Letter[][] = []; // counts from 0
  for (let row = 1; row <= n / 2; row++) {
    const letter = letterOfRow(row, m);
    letters.push(Array(n / 2).fill(letter));
    yield { label: 'letters', row, letter };
  }
  letters[m][m] = 'B'; // the centre
  letters[m + 1][m] = 'A'; // the cell below it
  yield { label: 'exchange', column: m + 1 };

  const square = emptySquare(n);
  for (const cell of cellsOf(half)) {
    const k = at(half, cell);
    const letter = letters[cell.row - 1][cell.column - 1];
    putBlock(square, cell, letter, 4 * (k - 1));
    yield { label: 'expand', cell, letter, k };
  }
  return square;
}

function letterOfRow(row: number, m: number): Letter {
  if (row <= m + 1) return 'A';
  return row === m + 2 ? 'B' : 'C';
}
