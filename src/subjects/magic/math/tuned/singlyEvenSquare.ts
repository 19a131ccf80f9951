import { emptySquare, type Square } from '../../../../core/math/grid.ts';
import { type Letter, patterns, putBlock } from '../patterns.ts';
import { writeOddRow } from './oddSquare.ts';

/** The square of `expandBlocks`. Only one row of the half-size square is held at a time, so it stays in the cache. */
export function singlyEvenSquare(n: number): Square {
  const square = emptySquare(n);
  const middle = (n + 2) / 4;
  const half = new Uint32Array(n / 2);
  for (let row = 1; row <= n / 2; row++) {
    writeOddRow(half, row);
    const letter = row <= middle ? 'A' : row === middle + 1 ? 'B' : 'C';
    writeBlocks(square.cells, 2 * (row - 1) * n, half, letter);
    // Rewriting the two exchanged blocks spares every other block a test.
    if (row === middle || row === middle + 1) {
      putBlock(square, { row, column: middle }, letter === 'A' ? 'B' : 'A', 4 * (half[middle - 1] - 1));
    }
  }
  return square;
}

function writeBlocks(cells: Uint32Array, start: number, half: Uint32Array, letter: Letter): void {
  const [[topLeft, topRight], [bottomLeft, bottomRight]] = patterns[letter];
  const n = 2 * half.length;
  for (let column = 0, index = start; column < half.length; column++, index += 2) {
    const base = 4 * (half[column] - 1);
    cells[index] = base + topLeft;
    cells[index + 1] = base + topRight;
    cells[index + n] = base + bottomLeft;
    cells[index + n + 1] = base + bottomRight;
  }
}
