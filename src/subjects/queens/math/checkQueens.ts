import { type Batch, batch, type CheckResult, checkResult } from '../../../core/math/findings.ts';
import { type Cell, isOnBoard } from '../../../core/math/grid.ts';
import { limits } from '../../../core/math/limits.ts';
import type { Placement } from './placement.ts';

/** A falling diagonal runs down to the right, and a rising one up to the right. */
export type Direction = 'row' | 'column' | 'falling' | 'rising';

export type Attack = { kind: 'attack'; line: Direction; places: [Cell, Cell] };

export type QueensFinding =
  Attack | { kind: 'offBoard'; places: [Cell] } | { kind: 'wrongCount'; expected: number; found: number };

export type QueensCheck = CheckResult<QueensFinding> & { attacks: number };

/** Two squares share a line exactly when they get the same number here. */
const lineNumber: Record<Direction, (cell: Cell, width: number) => number> = {
  row: ({ row }) => row,
  column: ({ column }) => column,
  falling: ({ row, column }, width) => row - column + width,
  rising: ({ row, column }) => row + column,
};

/** Counts every pair on a shared line, in linear time, and lists the first few. */
function attacksAmong({ rows, columns, queens }: Placement): Batch<Attack> {
  const lines = (Object.keys(lineNumber) as Direction[]).map((line) => ({
    line,
    counts: new Uint32Array(rows + columns + 1),
    // The queens of each line form a chain, from the latest back.
    latest: new Int32Array(rows + columns + 1).fill(-1),
    previous: new Int32Array(queens.length),
  }));
  const attacks = batch<Attack>([]);
  queens.forEach((queen, index) => {
    for (const { line, counts, latest, previous } of lines) {
      const number = lineNumber[line](queen, columns);
      attacks.total += counts[number]++;
      previous[index] = latest[number];
      latest[number] = index;
      for (
        let other = previous[index];
        other >= 0 && attacks.listed.length < limits.findings;
        other = previous[other]
      ) {
        attacks.listed.push({ kind: 'attack', line, places: [queens[other], queen] });
      }
    }
  });
  return attacks;
}

/** A solution has as many queens as the board's shorter side, and no two on one line. */
export function checkQueens(placement: Placement): QueensCheck {
  const { rows, columns, queens } = placement;
  const attacks = attacksAmong({ rows, columns, queens: queens.filter((queen) => isOnBoard(placement, queen)) });
  const expected = Math.min(rows, columns);
  return {
    ...checkResult<QueensFinding>(
      batch(
        queens.filter((queen) => !isOnBoard(placement, queen)).map((queen) => ({ kind: 'offBoard', places: [queen] })),
      ),
      attacks,
      batch(queens.length === expected ? [] : [{ kind: 'wrongCount', expected, found: queens.length }]),
    ),
    attacks: attacks.total,
  };
}
