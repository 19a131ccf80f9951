import { commonSlips } from '../../../core/exercise/common.ts';
import type { Finding } from '../../../core/exercise/kind.ts';
import { type Cell, includesCell, sameCell } from '../../../core/math/grid.ts';
import { checkQueens } from '../math/checkQueens.ts';
import { inReadingOrder, type Placement } from '../math/placement.ts';
import { writeBoard } from '../notation/writeBoard.ts';
import { sayQueensFinding } from '../words/check.ts';
import { queensSlips } from '../words/slips.ts';

export const boardOf = (n: number, queens: Cell[]): Placement => ({
  rows: n,
  columns: n,
  queens: inReadingOrder(queens),
});

/** The text of a board on which a queen has been put down or taken up. */
export function toggled(n: number, queens: Cell[], cell: Cell): string {
  const next = includesCell(queens, cell) ? queens.filter((queen) => !sameCell(queen, cell)) : [...queens, cell];
  return next.length === 0 ? '' : writeBoard(boardOf(n, next));
}

export function queensFindings(n: number, queens: Cell[]): Finding[] {
  const board = boardOf(n, queens);
  return checkQueens(board).findings.map((finding) => {
    const message = sayQueensFinding(finding, board);
    if (finding.kind === 'offBoard') return { slip: commonSlips.offTheBoard, message };
    if (finding.kind === 'wrongCount')
      return { slip: finding.found < n ? commonSlips.unfinished : queensSlips.tooManyQueens, message };
    const slip = {
      row: queensSlips.sharedRow,
      column: queensSlips.sharedColumn,
      falling: queensSlips.sharedDiagonal,
      rising: queensSlips.sharedDiagonal,
    }[finding.line];
    return { slip, message, cells: finding.places, lines: [finding.places] };
  });
}
