import { emptySquare, type Square } from '../../../../core/math/grid.ts';

/**
 * The square of `fillMarkSwap`. A swap turns v into n² + 1 − v, so each cell is written once, with its final number.
 * The marks repeat every four columns, so four cells at a time need no test.
 */
export function doublyEvenSquare(n: number): Square {
  const square = emptySquare(n);
  const { cells } = square;
  const last = n * n;
  for (let row = 1; row <= n; row++) {
    const end = row * n;
    if (row % 4 < 2) {
      for (let index = end - n; index < end; index += 4) {
        cells[index] = index + 1;
        cells[index + 1] = last - index - 1;
        cells[index + 2] = last - index - 2;
        cells[index + 3] = index + 4;
      }
    } else {
      for (let index = end - n; index < end; index += 4) {
        cells[index] = last - index;
        cells[index + 1] = index + 2;
        cells[index + 2] = index + 3;
        cells[index + 3] = last - index - 3;
      }
    }
  }
  return square;
}
