import { type Cell, put, type Square } from '../../../core/math/grid.ts';

export const letters = ['A', 'B', 'C'] as const;

export type Letter = (typeof letters)[number];

/** Three ways to write 1, 2, 3, 4 in a 2×2 block: Conway's L, U and X. */
export const patterns: Record<Letter, number[][]> = {
  A: [
    [4, 1],
    [2, 3],
  ],
  B: [
    [1, 4],
    [2, 3],
  ],
  C: [
    [1, 4],
    [3, 2],
  ],
};

/** The cell of the large square that lies `down` and `right` (each 0 or 1) of a block's top left corner. */
function cellInBlock(block: Cell, down: number, right: number): Cell {
  return { row: 2 * block.row - 1 + down, column: 2 * block.column - 1 + right };
}

/** The block to which a cell of the large square belongs. */
export function blockOf({ row, column }: Cell): Cell {
  return { row: Math.ceil(row / 2), column: Math.ceil(column / 2) };
}

/** Fills a block with a letter's pattern, each entry raised by `base`. */
export function putBlock(square: Square, block: Cell, letter: Letter, base: number): void {
  for (const down of [0, 1]) {
    for (const right of [0, 1]) put(square, cellInBlock(block, down, right), base + patterns[letter][down][right]);
  }
}
