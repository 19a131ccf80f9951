import type { Shape } from '../../../../core/math/grid.ts';

/** A small rectangle of the board: its shape, and the indices of its cells in reading order. */
export type Block = Shape & { cells: number[] };

/**
 * One part of the row-by-row method. Cells are indices, so the home of tile t is t − 1.
 * A pair ends a row, or makes a column of the last two rows, and is finished inside a block of six cells:
 * its first tile waits at the second's home, and the second is fetched towards `beside`, next to it.
 */
export type Task =
  | { kind: 'single'; tiles: [number] }
  | { kind: 'pair'; tiles: [number, number]; block: Block; beside: number }
  | { kind: 'last'; tiles: [number, 0]; block: Block };

/** The tasks in order: every row but the last two, then those two column by column, then the last 2×2 block. */
export function* tasksOf({ rows, columns }: Shape): Generator<Task, void> {
  const blockAt = (corner: number, high: number, wide: number): Block => ({
    rows: high,
    columns: wide,
    cells: Array.from({ length: high * wide }, (_, at) => corner + Math.floor(at / wide) * columns + (at % wide)),
  });
  let cell = 0;
  for (let row = 1; row <= rows - 2; row++, cell += 2) {
    for (let column = 1; column <= columns - 2; column++, cell++) yield { kind: 'single', tiles: [cell + 1] };
    yield { kind: 'pair', tiles: [cell + 1, cell + 2], block: blockAt(cell, 3, 2), beside: cell + columns + 1 };
  }
  for (let column = 1; column <= columns - 2; column++, cell++) {
    const tiles: [number, number] = [cell + 1, cell + columns + 1];
    yield { kind: 'pair', tiles, block: blockAt(cell, 2, 3), beside: cell + columns + 1 };
  }
  yield { kind: 'last', tiles: [cell + 1, 0], block: blockAt(cell, 2, 2) };
}
