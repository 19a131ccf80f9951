import { bitSearch, type WideBoard } from './bitSearch.ts';
import { openingsOf } from './openingsOf.ts';
import { countPiece, piecesOf } from './tuned/piecesOf.ts';

/** Hears what share of the work is done, and the count so far. */
export type CountListener = (share: number, found: number) => void;

/** A toroidal solution can be slid sideways until its first queen is in column 1. */
function countToroidal(board: WideBoard, report?: CountListener): number {
  const openings = openingsOf(board).filter(([first]) => first === 1);
  let found = 0;
  openings.forEach((opening, index) => {
    found += board.columns * bitSearch(board, opening);
    report?.((index + 1) / openings.length, found);
  });
  return found;
}

/** The number of solutions, on one thread. */
export function countSolutions(board: WideBoard, report?: CountListener): number {
  // A board without rows has one solution, with no queens.
  if (board.rows === 0) return 1;
  if (board.torus) return countToroidal(board, report);
  let share = 0;
  let found = 0;
  for (const piece of piecesOf(board)) {
    found += countPiece(piece);
    share += piece.share;
    report?.(share, found);
  }
  return found;
}
