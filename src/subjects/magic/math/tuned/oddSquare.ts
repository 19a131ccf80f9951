import { emptySquare, type Square } from '../../../../core/math/grid.ts';

/** The square of `diagonalWalk`, written in reading order: the walk itself would leap about in memory. */
export function oddSquare(n: number): Square {
  const square = emptySquare(n);
  for (let row = 1; row <= n; row++) writeOddRow(square.cells.subarray((row - 1) * n, row * n), row);
  return square;
}

/**
 * Fills `cells` with one row of the odd square that is as wide. Along a row the digit q gains 1 and the digit r
 * gains 2, so the entry qn + r + 1 gains n + 2 until a digit wraps. That happens at most three times in a row,
 * and in between there is nothing to divide.
 */
export function writeOddRow(cells: Uint32Array, row: number): void {
  const n = cells.length;
  for (let done = 0; done < n; ) {
    const q = (row + done + (n >> 1)) % n;
    const r = (row + 2 * done) % n;
    const end = Math.min(n, done + n - q, done + ((n - r + 1) >> 1));
    for (let value = q * n + r + 1; done < end; value += n + 2) cells[done++] = value;
  }
}
