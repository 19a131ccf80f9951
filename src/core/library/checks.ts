import * as magic from '../../subjects/magic/math/checkMagic.ts';
import { sayMagicFinding } from '../../subjects/magic/words/check.ts';
import * as permutation from '../../subjects/permutation/math/checkPermutation.ts';
import { sayPermutationFinding } from '../../subjects/permutation/words/check.ts';
import * as puzzle from '../../subjects/puzzle/math/checkPuzzle.ts';
import { sayPuzzleFinding } from '../../subjects/puzzle/words/check.ts';
import * as queens from '../../subjects/queens/math/checkQueens.ts';
import { fromColumns } from '../../subjects/queens/math/placement.ts';
import { sayQueensFinding } from '../../subjects/queens/words/check.ts';
import { withMessages } from '../checker.ts';
import type { Verdict } from '../math/findings.ts';
import type { Grid } from '../math/grid.ts';
import { limits } from '../math/limits.ts';
import { requireGrid, requireThat, requireWholeNumbers } from './requireThat.ts';

/** `ok` exactly when there are no findings. Each finding is data, with a sentence that says the same. */
export type Check<Finding = { kind: string }> = Verdict<Finding & { message: string }>;

function said<Finding>({ ok, findings, omitted }: Verdict<Finding>, say: (finding: Finding) => string): Check<Finding> {
  return { ok, findings: withMessages(findings, say), omitted };
}

/** Whether the square holds 1 to n² once each, with one sum on every row, column and diagonal. */
export function checkMagic(square: Grid): Check<magic.MagicFinding> {
  requireGrid(square, 1);
  requireThat(square.rows === square.columns, 'A square has as many rows as columns.');
  return said(magic.checkMagic(square), sayMagicFinding);
}

/** Whether slides can put the board in reading order with the blank last. The blank is 0. */
export function checkPuzzle(board: Grid): Check<puzzle.PuzzleFinding> {
  requireGrid(board, 2);
  return said(puzzle.checkPuzzle(board), sayPuzzleFinding);
}

/** Whether the queens are a solution, given the column of each row's queen, counted from 1. */
export function checkQueens(columns: ArrayLike<number>): Check<queens.QueensFinding> {
  requireWholeNumbers(columns, 'A list of columns', limits.queens);
  const placement = fromColumns(Array.from(columns));
  return said(queens.checkQueens(placement), (finding) => sayQueensFinding(finding, placement));
}

/** Whether the row holds each of a run of consecutive numbers once. */
export function checkPermutation(oneLine: ArrayLike<number>): Check<permutation.PermutationFinding> {
  requireWholeNumbers(oneLine, 'A permutation', limits.entries);
  const check = permutation.checkPermutation({ notation: 'oneLine', outputs: Array.from(oneLine) });
  return said(check, sayPermutationFinding);
}
