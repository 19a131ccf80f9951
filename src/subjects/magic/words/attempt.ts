import type { Cell, Grid } from '../../../core/math/grid.ts';
import { magicConstant } from '../../../core/math/magicConstant.ts';
import { capitalised, counted } from '../../../core/words/phrases.ts';
import { sayTimes } from '../../../core/words/sayCensus.ts';
import { sayLine } from '../../../core/words/sayLine.ts';
import { sayCell } from '../../../core/words/sayPlaces.ts';
import type { AttemptFinding } from '../math/checkAttempt.ts';

export function sayUnreadableCell(cell: Cell, n: number): string {
  return `What stands in ${sayCell(cell)} is not a whole number from 1 to ${n * n}, so it is left out of the sums.`;
}

/** How a square that is being filled stands, given the first thing that is wrong with it. */
export function sayAttempt(square: Grid, finding: AttemptFinding | undefined): string {
  const target = magicConstant(square.rows);
  if (finding?.kind === 'repeated') {
    return `${finding.value} is written ${sayTimes(finding.cells.length)}, and each number may be used only once.`;
  }
  if (finding) {
    const line = capitalised(sayLine(finding.line));
    return finding.kind === 'wrongSum'
      ? `${line} is full, and sums to ${finding.found} instead of ${target}.`
      : `${line} has reached ${finding.found} before it is full, so it will go past ${target}.`;
  }
  const empty = Array.from(square.cells).filter((value) => value === 0).length;
  if (empty === 0) return `You have made a magic square: all ${2 * square.rows + 2} lines sum to ${target}.`;
  return `Every row, column and diagonal should come to ${target}. You have ${counted(empty, 'cell')} left to fill.`;
}

/** Why this filling of order 2 fails, like every other. */
export function sayOrderTwo([a, b, c]: number[]): string {
  const gap = Math.abs(b - c);
  return `The top row is ${a} + ${b} and the left column is ${a} + ${c}. They differ by ${gap}, as ${b} and ${c} do.`;
}

export function sayHeld(number: number): string {
  return `Now choose the number that is to change places with ${number}.`;
}
