import { type CensusFinding, census } from '../../../core/math/census.ts';
import { batch, type CheckResult, checkResult } from '../../../core/math/findings.ts';
import { type Cell, cellOf, type Grid } from '../../../core/math/grid.ts';
import { countInversions } from '../../permutation/math/countInversions.ts';

/** The blank is 0, so a census finding about 0 is about the blank. */
export type PuzzleFinding = CensusFinding<Cell> | { kind: 'unsolvable'; total: number };

export type Parity = {
  /** Among the tiles, in reading order, without the blank. */
  inversions: number;
  blank: Cell;
  rowsBelowBlank: number;
  /** The inversions, plus the rows below the blank if the width is even. Even means solvable. */
  total: number;
};

export type PuzzleCheck = CheckResult<PuzzleFinding> & { parity?: Parity };

/**
 * A sideways slide keeps the reading order. An upward or downward one carries a tile past
 * width − 1 others: on an odd width that keeps the parity of the inversions, and on an even width
 * it flips that parity together with the parity of the blank's row. The goal has total 0.
 */
function parityOf(board: Grid): Parity {
  const cells = Uint32Array.from(board.cells);
  const blank = cellOf(board, cells.indexOf(0));
  const inversions = countInversions(cells.filter((tile) => tile !== 0));
  const rowsBelowBlank = board.rows - blank.row;
  return { inversions, blank, rowsBelowBlank, total: inversions + (board.columns % 2 === 0 ? rowsBelowBlank : 0) };
}

/** Whether slides can bring a board of at least 2×2 into reading order, with the blank last. */
export function checkPuzzle(board: Grid): PuzzleCheck {
  const tiles = checkResult<PuzzleFinding>(...census(board.cells, 0, (index) => cellOf(board, index)));
  if (!tiles.ok) return tiles;
  const parity = parityOf(board);
  const { total } = parity;
  return { ...checkResult<PuzzleFinding>(batch(total % 2 === 0 ? [] : [{ kind: 'unsolvable', total }])), parity };
}
