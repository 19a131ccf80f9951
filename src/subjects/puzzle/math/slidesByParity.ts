import { type Cell, cellOf, type Grid, indexOf } from '../../../core/math/grid.ts';
import { checkPuzzle } from './checkPuzzle.ts';
import { solveByRows } from './rows/solveByRows.ts';
import {
  blankHome,
  blankIndex,
  cellsHolding,
  type Direction,
  directions,
  exchanged,
  neighbour,
  opposite,
  replay,
  type Slide,
  slide,
  undoing,
} from './slide.ts';

/** A board whose labels may repeat. Each 0 is a blank. */
export type Board = Grid & { cells: number[] };

export const cellsWith = (board: Board, label: number, fixed: number): number[] =>
  cellsHolding(board, label).filter((cell) => cell !== fixed);

/** Two cells, neither fixed, with equal labels other than the blank's. */
export function twinsOf(board: Board, fixed: number): number[] | undefined {
  return board.cells
    .map((label) => (label === 0 ? [] : cellsWith(board, label, fixed)))
    .find(({ length }) => length > 1);
}

/**
 * Renames the tiles so that the target becomes an ordinary goal. The blank at `blank` stays the blank,
 * and any other becomes a tile. The `tail` then leads from that goal to the target.
 */
function renamed(start: Board, target: Board, blank: number, fixed: number): { board: Grid; tail: string } {
  const home = blankHome(target);
  const numbered = { ...target, cells: target.cells.map((_, cell) => (cell === blankIndex(target) ? 0 : cell + 1)) };
  const names = new Map<number, number[]>();
  Array.from(replay(numbered, home).cells).forEach((number, cell) => {
    if (number === 0 || number - 1 === fixed) return;
    const label = target.cells[number - 1];
    names.set(label, [...(names.get(label) ?? []), cell + 1]);
  });
  const nameOf = (label: number, cell: number): number =>
    cell === blank ? 0 : cell === fixed ? cell + 1 : (names.get(label)?.shift() ?? 0);
  return { board: { ...start, cells: start.cells.map(nameOf) }, tail: undoing(home) };
}

/** The slides that a blank's path makes. Changing places with another blank is no slide, and an undone one is dropped. */
function slidesAlong(start: Board, blank: number, path: string): Slide[] {
  const kept: Direction[] = [];
  for (const direction of path as Iterable<Direction>) {
    if (kept.at(-1) === opposite[direction]) kept.pop();
    else kept.push(direction);
  }
  const cells = [...start.cells];
  let at = blank;
  return kept.flatMap((direction) => {
    const from = at;
    at = neighbour(start, from, direction);
    [cells[from], cells[at]] = [cells[at], 0];
    return cells[from] === 0 ? [] : [{ blank: cellOf(start, from), direction }];
  });
}

/** The slides to a target that parity allows. The fixed tile, if there is one, is in the top left corner. */
export function slidesByParity(start: Board, target: Board, fixed: number, solver: (board: Grid) => string): Slide[] {
  const blanks = cellsWith(start, 0, fixed);
  const twins = blanks.length > 2 ? blanks.slice(1) : twinsOf(start, fixed);
  for (const blank of blanks) {
    const { board, tail } = renamed(start, target, blank, fixed);
    if (checkPuzzle(board).ok) return slidesAlong(start, blank, solver(board) + tail);
    if (twins) return slidesAlong(start, blank, solver(exchanged(board, twins[0], twins[1])) + tail);
  }
  // Choosing the other of two blanks flips the parity only if they stand on the same chessboard colour.
  // These do not, but they will after any one slide.
  for (const direction of blanks.length === 2 ? directions : []) {
    const next = neighbour(start, blanks[0], direction) === fixed ? undefined : slide(start, direction, blanks[0]);
    if (next)
      return [{ blank: cellOf(start, blanks[0]), direction }, ...slidesByParity(asBoard(next), target, fixed, solver)];
  }
  throw new RangeError('Parity forbids this target.');
}

export const asBoard = ({ rows, columns, cells }: Grid): Board => ({ rows, columns, cells: Array.from(cells) });

/**
 * With at least three rows and three columns, the row-by-row method places the top left tile first and never moves
 * it again. So a tile fixed in that corner costs nothing, and a reflection brings any other corner there.
 */
export function slidesRoundCorner(start: Board, target: Board, corner: Cell): Slide[] {
  const image = ({ row, column }: Cell): Cell => ({
    row: corner.row === 1 ? row : start.rows + 1 - row,
    column: corner.column === 1 ? column : start.columns + 1 - column,
  });
  const reflected = (board: Board): Board => ({
    ...board,
    cells: board.cells.map((_, cell) => board.cells[indexOf(board, image(cellOf(board, cell)))]),
  });
  return slidesByParity(reflected(start), reflected(target), 0, solveByRows).map(({ blank, direction }) => {
    const isReversed = ('UD'.includes(direction) ? corner.row : corner.column) !== 1;
    return { blank: image(blank), direction: isReversed ? opposite[direction] : direction };
  });
}
