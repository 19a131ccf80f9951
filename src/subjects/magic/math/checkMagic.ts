import { type CensusFinding, census, isRun } from '../../../core/math/census.ts';
import { extent } from '../../../core/math/extent.ts';
import { batch, type CheckResult, checkResult } from '../../../core/math/findings.ts';
import { at, type Cell, cellOf, type Grid } from '../../../core/math/grid.ts';
import { type Line, lineSum, linesOf } from '../../../core/math/lines.ts';
import { magicConstant } from '../../../core/math/magicConstant.ts';
import { sum } from '../../../core/math/sum.ts';
import { type LineSum, mendingExchange } from './mendingExchange.ts';
import { isAssociative, isPandiagonal } from './properties.ts';

export type MagicFinding =
  | { kind: 'orderTwo' }
  | { kind: 'exchange'; places: [Cell, Cell]; values: [number, number] }
  | { kind: 'wrongSum'; line: Line; expected: number; found: number }
  | CensusFinding<Cell>;

export type MagicCheck = CheckResult<MagicFinding> & {
  /** The sum to which each line is held. */
  target: number;
  wrongLines: number;
  least: number;
  greatest: number;
  /** It holds each of 1, …, n² once. */
  normal: boolean;
  /** It holds each of some run of consecutive numbers once. */
  consecutive: boolean;
  /** Rows and columns agree, but a diagonal does not. */
  semiMagic: boolean;
  /** This and `associative` are claimed only where all lines agree, and not of a single cell. */
  pandiagonal: boolean;
  associative: boolean;
};

/** With other numbers than 1, …, n², the writer's aim is the sum that most lines have; in a tie, the constant. */
function commonestSum(sums: LineSum[], constant: number): number {
  const votes = new Map([[constant, 0.5]]);
  for (const { found } of sums) votes.set(found, (votes.get(found) ?? 0) + 1);
  const [winner, count] = [...votes].reduce((best, next) => (next[1] > best[1] ? next : best));
  return count > 1 ? winner : constant;
}

/** The total of the sums may be too large to hold exactly, so their mean is measured from the first of them. */
function meanSum(sums: LineSum[]): number {
  return sums[0].found + sum(sums.map(({ found }) => found - sums[0].found)) / sums.length;
}

/** Tests a square grid against the definition of a normal magic square. */
export function checkMagic(square: Grid): MagicCheck {
  const n = square.rows;
  const numbers = census(square.cells, 1, (index) => cellOf(square, index));
  const normal = numbers.every(({ total }) => total === 0);
  const { least, greatest } = extent(square.cells);
  const sums = linesOf(n).map((line) => ({ line, found: lineSum(square, line) }));

  const consecutive = normal || isRun(square.cells, least);
  const level = sums.slice(0, 2 * n).every(({ found }) => found === sums[0].found);

  // Rearranging keeps the total, so where the numbers themselves look right each row's share is fixed.
  const share = meanSum(sums.slice(0, n));
  const pair = mendingExchange(square, sums, share);
  const target = consecutive || level || pair ? share : commonestSum(sums, magicConstant(n));
  const wrong = sums.filter(({ found }) => found !== target);

  return {
    ...checkResult<MagicFinding>(
      batch(n === 2 ? [{ kind: 'orderTwo' }] : []),
      batch(pair ? [{ kind: 'exchange', places: pair, values: [at(square, pair[0]), at(square, pair[1])] }] : []),
      batch(wrong.map(({ line, found }) => ({ kind: 'wrongSum', line, expected: target, found }))),
      ...numbers,
    ),
    target,
    wrongLines: wrong.length,
    least,
    greatest,
    normal,
    consecutive,
    semiMagic: level && wrong.length > 0,
    pandiagonal: n > 1 && wrong.length === 0 && isPandiagonal(square, target),
    associative: n > 1 && wrong.length === 0 && isAssociative(square),
  };
}
