import { type Cell, cellOf, type Grid, type Shape } from '../../../core/math/grid.ts';

/** The way that the blank travels. The tile goes the other way. */
export type Direction = 'U' | 'D' | 'L' | 'R';

/** A slide that says which blank makes it, for boards with more than one. */
export type Slide = { blank: Cell; direction: Direction };

/** Every search tries them in this order, so all the shortest solvers give the same solution. */
export const directions: readonly Direction[] = ['U', 'L', 'R', 'D'];

export const opposite = { U: 'D', D: 'U', L: 'R', R: 'L' } as const;

/** The index of the next cell in a direction, or −1 at the frame. */
export function neighbour({ rows, columns }: Shape, index: number, direction: Direction): number {
  switch (direction) {
    case 'U':
      return index >= columns ? index - columns : -1;
    case 'D':
      return index < (rows - 1) * columns ? index + columns : -1;
    case 'L':
      return index % columns > 0 ? index - 1 : -1;
    case 'R':
      return index % columns < columns - 1 ? index + 1 : -1;
    default:
      return -1;
  }
}

/** The fewest steps between two cells, given by index. */
export function stepsBetween({ columns }: Shape, a: number, b: number): number {
  return Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) + Math.abs((a % columns) - (b % columns));
}

/** The index of the first blank. */
export function blankIndex(board: Grid): number {
  return Array.prototype.indexOf.call(board.cells, 0);
}

/** The index of every cell that holds a label. */
export function cellsHolding(board: Grid, label: number): number[] {
  return Array.from(board.cells).flatMap((held, index) => (held === label ? [index] : []));
}

/** The board with the contents of two cells, given by index, exchanged. */
export function exchanged({ rows, columns, cells }: Grid, a: number, b: number): Grid {
  const copy: number[] = Array.prototype.slice.call(cells);
  copy[a] = cells[b];
  copy[b] = cells[a];
  return { rows, columns, cells: copy };
}

/** The board after one slide, or nothing if the frame or another blank is in the way. `blank` is an index. */
export function slide(board: Grid, direction: Direction, blank: number = blankIndex(board)): Grid | undefined {
  const tile = neighbour(board, blank, direction);
  return tile < 0 || board.cells[tile] === 0 ? undefined : exchanged(board, blank, tile);
}

/** The board after a string of moves. Throws at the first that cannot be played. */
export function replay(board: Grid, moves: string): Grid {
  const cells = Array.from(board.cells);
  let blank = cells.indexOf(0);
  for (let played = 0; played < moves.length; played++) {
    const tile = neighbour(board, blank, moves[played] as Direction);
    if (tile < 0) throw new RangeError(`Move ${played + 1}, ${moves[played]}, cannot be played.`);
    cells[blank] = cells[tile];
    cells[tile] = 0;
    blank = tile;
  }
  return { rows: board.rows, columns: board.columns, cells };
}

/** The moves that undo these. */
export function undoing(moves: string): string {
  return Array.from(moves, (move) => opposite[move as Direction])
    .reverse()
    .join('');
}

/** The moves that take the blank straight down or up to a cell's row, and then along it. */
function blankTo(board: Grid, { row, column }: Cell): string {
  const blank = cellOf(board, blankIndex(board));
  const run = (length: number, forwards: Direction): string =>
    (length < 0 ? opposite[forwards] : forwards).repeat(Math.abs(length));
  return run(row - blank.row, 'D') + run(column - blank.column, 'R');
}

/** The moves that bring the blank to the bottom right corner. */
export function blankHome(board: Grid): string {
  return blankTo(board, { row: board.rows, column: board.columns });
}
