import type { Cell } from '../../../../core/math/grid.ts';
import { range } from '../../../../core/math/range.ts';
import { imageOf, symmetriesOf } from '../../../../core/math/symmetry.ts';
import { shareLine } from '../lineThrough.ts';

/** The solutions that have all these queens, and keep their others off the barred squares. Each stands for `weight`. */
export type Case = { queens: Cell[]; barred: Cell[]; weight: number };

/** Every way to put one or more queens on these squares with no attack. */
function peacefulSubsets(squares: Cell[]): Cell[][] {
  const subsets: Cell[][] = [[]];
  for (const square of squares) {
    const open = subsets.filter((queens) => !queens.some((queen) => shareLine(queen, square)));
    subsets.push(...open.map((queens) => [...queens, square]));
  }
  return subsets.slice(1);
}

/**
 * Splits the n×n problem so that all eight symmetries save work, and no solution found need be compared with its images.
 *
 * The middle rows and columns make a cross, which the symmetries cut into rings of up to eight squares. Every solution
 * has a queen on the cross, so it has an outermost ring that holds any, and a set of queens on that ring. Sets that are
 * images of one another have equally many solutions, so one is searched, and weighted by their number.
 * For 14 queens this cross leaves a search a sixth smaller than the board's border does.
 */
export function casesOf(n: number): Case[] {
  const shape = { rows: n, columns: n };
  const symmetries = symmetriesOf(shape);
  const middle = Math.ceil(n / 2);
  const nameOf = (cells: Cell[]): string =>
    String.fromCharCode(...cells.map(({ row, column }) => row * n + column).sort((a, b) => a - b));
  const cases = new Map<string, Case>();
  let barred: Cell[] = [];
  for (const column of range(1, middle)) {
    const images = symmetries.map((symmetry) => imageOf(symmetry, shape, { row: middle, column }));
    const ring = [...new Map(images.map((cell) => [nameOf([cell]), cell])).values()];
    barred = [...barred, ...ring];
    for (const subset of peacefulSubsets(ring)) {
      const [queens] = symmetries
        .map((symmetry) => subset.map((cell) => imageOf(symmetry, shape, cell)))
        .sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
      const name = nameOf(queens);
      cases.set(name, { queens, barred, weight: (cases.get(name)?.weight ?? 0) + 1 });
    }
  }
  return [...cases.values()];
}
