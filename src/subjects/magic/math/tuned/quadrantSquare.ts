import { emptySquare, type Square } from '../../../../core/math/grid.ts';
import { writeOddRow } from './oddSquare.ts';

/**
 * The square of `quadrants`, tuned as `singlyEvenSquare` is: one row of the half-size square is held at a time,
 * and each number goes straight to the cell where the exchanges would leave it.
 */
export function quadrantSquare(n: number): Square {
  const square = emptySquare(n);
  const h = n / 2;
  const m = (n - 2) / 4;
  const half = new Uint32Array(h);
  for (let row = 1; row <= h; row++) {
    writeOddRow(half, row);
    const start = (row - 1) * n;
    const shift = row === m + 1 ? 1 : 0;
    writeStretch(square.cells, start, half, 0, shift, 0, 2);
    writeStretch(square.cells, start, half, shift, shift + m, 3, 2);
    writeStretch(square.cells, start, half, shift + m, m + 2, 0, 2);
    writeStretch(square.cells, start, half, m + 2, h, 0, 1);
  }
  return square;
}

/** Columns `from` up to `to` of all four quadrants. The top two are raised by `left` and `right` times h². */
function writeStretch(
  cells: Uint32Array,
  start: number,
  half: Uint32Array,
  from: number,
  to: number,
  left: number,
  right: number,
): void {
  const h = half.length;
  const area = h * h;
  const [topLeft, topRight] = [left * area, right * area];
  const [bottomLeft, bottomRight] = [(3 - left) * area, (3 - right) * area];
  for (let column = from, index = start + from; column < to; column++, index++) {
    const entry = half[column];
    cells[index] = entry + topLeft;
    cells[index + h] = entry + topRight;
    cells[index + 2 * area] = entry + bottomLeft;
    cells[index + 2 * area + h] = entry + bottomRight;
  }
}
