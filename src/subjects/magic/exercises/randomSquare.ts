import type { Random } from '../../../core/exercise/kind.ts';
import { shuffled } from '../../../core/exercise/shuffled.ts';
import { at, cellsOf, type Grid } from '../../../core/math/grid.ts';
import { range } from '../../../core/math/range.ts';
import { imageOf, symmetriesOf } from '../../../core/math/symmetry.ts';
import { construct } from '../math/construct.ts';
import { durer, khajuraho } from '../math/famousSquares.ts';

/**
 * A magic square, found without search. Rearranging rows and columns alike keeps the main diagonal's
 * numbers on it, and the other diagonal's too if opposite rows stay opposite.
 */
export function randomSquare(n: number, random: Random): Grid {
  const base = n === 4 ? [durer, khajuraho][random(2)] : construct(n);
  const half = shuffled(range(1, Math.floor(n / 2)), random).map((k) => (random(2) === 0 ? k : n + 1 - k));
  const order = [...half, ...(n % 2 === 1 ? [(n + 1) / 2] : []), ...half.map((k) => n + 1 - k).reverse()];
  const symmetry = symmetriesOf(base)[random(8)];
  const complements = random(2) === 0;
  const cells = cellsOf(base).map(({ row, column }) => {
    const value = at(base, imageOf(symmetry, base, { row: order[row - 1], column: order[column - 1] }));
    return complements ? n * n + 1 - value : value;
  });
  return { rows: n, columns: n, cells };
}
