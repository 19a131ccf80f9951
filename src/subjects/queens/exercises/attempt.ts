import { commonSlips } from '../../../core/exercise/common.ts';
import type { Finding } from '../../../core/exercise/kind.ts';
import type { Read } from '../../../core/exercise/marking.ts';
import { type Cell, includesCell, isOnBoard, sameCell } from '../../../core/math/grid.ts';
import { checkQueens } from '../math/checkQueens.ts';
import { inReadingOrder, type Placement } from '../math/placement.ts';
import { readQueens } from '../notation/readQueens.ts';
import { writeBoard } from '../notation/writeBoard.ts';
import { sayQueensFinding, sayQueensProblem } from '../words/check.ts';
import { queensSlips } from '../words/slips.ts';

export const boardOf = (n: number, queens: Cell[]): Placement => ({
  rows: n,
  columns: n,
  queens: inReadingOrder(queens),
});

/** Reads queens for a board whose size is known, so that they need not fill it. */
export function readPlaced(answer: string, n: number): Read<Cell[]> {
  if (answer.trim() === '') return { ok: true, value: [] };
  const read = readQueens(answer);
  if (!read.ok) return { ok: false, message: sayQueensProblem(read.problem) };
  // Ranks count from the bottom, and the reader took the smallest board that holds them.
  const drop = read.notes.some(({ kind }) => kind === 'asChess') ? n - read.value.rows : 0;
  return { ok: true, value: read.value.queens.map(({ row, column }) => ({ row: row + drop, column })) };
}

/** Whether a board could show these queens. */
export const areOnBoard = (n: number, queens: Cell[]): boolean =>
  queens.every((queen) => isOnBoard({ rows: n, columns: n }, queen));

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
