import type { Cell } from '../../../core/math/grid.ts';

/**
 * The pairs of queens that share a diagonal only by wrapping, with one queen in each row. Each is
 * given as a straight line across two copies of the board, which lie side by side.
 */
export function wrappedAttacks(columns: number[]): [Cell, Cell][] {
  const n = columns.length;
  const queens = columns.map((column, index) => ({ row: index + 1, column }));
  return queens.flatMap((left) =>
    queens
      .map(({ row, column }) => ({ row, column: column + n }))
      .filter((right) => right.column - left.column === Math.abs(right.row - left.row))
      .map((right): [Cell, Cell] => [left, right]),
  );
}
