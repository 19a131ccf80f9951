import { type Cell, cellOf, type Grid, indexOf, sameCell } from '../../../core/math/grid.ts';
import { countInversions } from '../../permutation/math/countInversions.ts';
import { searchedCells, searchSlides } from './breadthFirst.ts';
import { longestSide } from './longestSide.ts';
import { solveByRows } from './rows/solveByRows.ts';
import { blankIndex, type Slide, stepsBetween } from './slide.ts';
import { asBoard, type Board, cellsWith, slidesByParity, slidesRoundCorner, twinsOf } from './slidesByParity.ts';

/**
 * `twins` and `blanks` mean that parity is no obstacle: two equal tiles, or two blanks, can change roles.
 * `moves` spells out the slides' directions, which is enough to replay them if there is only one blank.
 */
export type Reach =
  | { kind: 'reachable'; by: 'parity' | 'twins' | 'blanks' | 'search'; slides: Slide[]; moves: string }
  | { kind: 'unreachable'; by: 'shape' | 'tiles' | 'fixedTile' | 'parity' | 'search' }
  | { kind: 'declined'; by: 'noBlank' | 'size' | 'fixedTile' | 'line' };

export type ReachOptions = {
  /** The cell of a tile that may not move. */
  fixed?: Cell;
  /** Solves an ordinary board, for shorter moves than the row-by-row method gives. Unused with a fixed tile. */
  solver?: (board: Grid) => string;
};

/** Each slide is a transposition of cells and changes the blank's colour, whichever cells are out of bounds. */
function parityForbids(start: Board, target: Board, fixed: number): boolean {
  const ends = start.cells.map((label, cell) => (cell === fixed ? cell : cellsWith(target, label, fixed)[0]));
  return (countInversions(ends) + stepsBetween(start, blankIndex(start), blankIndex(target))) % 2 === 1;
}

function answer(by: Extract<Reach, { kind: 'reachable' }>['by'], slides: Slide[]): Reach {
  return { kind: 'reachable', by, slides, moves: slides.map(({ direction }) => direction).join('') };
}

/**
 * Whether slides lead from one board to another, and if so which. Labels may be any numbers and may repeat, and each
 * 0 is a blank. Parity decides wherever it provably can. Elsewhere small boards are searched and the rest declined.
 */
export function reach(from: Grid, to: Grid, { fixed: cell, solver = solveByRows }: ReachOptions = {}): Reach {
  const { rows, columns } = from;
  if (rows !== to.rows || columns !== to.columns) return { kind: 'unreachable', by: 'shape' };
  if (Math.max(rows, columns) > longestSide) return { kind: 'declined', by: 'size' };
  const [start, target] = [from, to].map(asBoard);
  if (start.cells.toSorted().join() !== target.cells.toSorted().join()) return { kind: 'unreachable', by: 'tiles' };
  if (!start.cells.includes(0)) return { kind: 'declined', by: 'noBlank' };
  const fixed = cell ? indexOf(start, cell) : -1;
  if (cell && !(start.cells[fixed] && sameCell(cellOf(start, fixed), cell)))
    throw new RangeError('The fixed cell holds no tile.');
  if (cell && start.cells[fixed] !== target.cells[fixed]) return { kind: 'unreachable', by: 'fixedTile' };

  const by = cellsWith(start, 0, fixed).length > 1 ? 'blanks' : twinsOf(start, fixed) ? 'twins' : 'parity';
  if (by === 'parity' && parityForbids(start, target, fixed)) return { kind: 'unreachable', by };
  if (start.cells.join() === target.cells.join()) return answer(by, []);

  const narrowest = Math.min(rows, columns);
  const isCorner = cell && [1, rows].includes(cell.row) && [1, columns].includes(cell.column);
  if (!cell && narrowest >= 2) return answer(by, slidesByParity(start, target, fixed, solver));
  if (isCorner && narrowest >= 3) return answer(by, slidesRoundCorner(start, target, cell));

  if (rows * columns > searchedCells) return { kind: 'declined', by: narrowest < 2 ? 'line' : 'fixedTile' };
  const slides = searchSlides(start, target, fixed);
  return slides ? answer('search', slides) : { kind: 'unreachable', by: 'search' };
}
