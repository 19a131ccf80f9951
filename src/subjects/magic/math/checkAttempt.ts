import { at, type Cell, cellsOf, type Grid } from '../../../core/math/grid.ts';
import { cellsOnLine, type Line, lineSum, linesOf } from '../../../core/math/lines.ts';
import { magicConstant } from '../../../core/math/magicConstant.ts';

export type AttemptFinding =
  | { kind: 'repeated'; value: number; cells: Cell[] }
  | { kind: 'wrongSum' | 'noRoom'; line: Line; found: number; cells: Cell[] };

/** What is already wrong with a square that is being filled, in which an empty cell holds 0. */
export function checkAttempt(square: Grid): AttemptFinding[] {
  const n = square.rows;
  const findings: AttemptFinding[] = [];
  for (const value of new Set(Array.from(square.cells))) {
    const cells = cellsOf(square).filter((cell) => at(square, cell) === value);
    if (value !== 0 && cells.length > 1) findings.push({ kind: 'repeated', value, cells });
  }
  for (const line of linesOf(n)) {
    const cells = cellsOnLine(line, n);
    const found = lineSum(square, line);
    const isFull = cells.every((cell) => at(square, cell) !== 0);
    if (isFull ? found !== magicConstant(n) : found >= magicConstant(n)) {
      findings.push({ kind: isFull ? 'wrongSum' : 'noRoom', line, found, cells });
    }
  }
  return findings;
}
