import { at, type Cell, type Grid } from '../../../core/math/grid.ts';
import { isOnLine, type Line } from '../../../core/math/lines.ts';
import { range } from '../../../core/math/range.ts';

export type LineSum = { line: Line; found: number };

/**
 * Two cells whose exchange gives every line the target sum, if there are such.
 * Two different cells differ in row or in column, so their exchange alters exactly two rows, or
 * exactly two columns, or both. The wrong lines therefore leave at most n pairs to try.
 */
export function mendingExchange(square: Grid, sums: LineSum[], target: number): [Cell, Cell] | undefined {
  const n = square.rows;
  const wrong = (kind: 'row' | 'column'): number[] =>
    sums.flatMap(({ line, found }) => (line.kind === kind && found !== target ? [line.number] : []));
  const pairs = (numbers: number[]): number[][] => {
    if (numbers.length === 0) return range(1, n).map((number) => [number, number]);
    return numbers.length === 2 ? [numbers, numbers.toReversed()] : [];
  };
  const rows = wrong('row');
  const columns = wrong('column');
  if (rows.length + columns.length === 0) return undefined;

  const mends = ([a, b]: [Cell, Cell]): boolean => {
    const gain = at(square, b) - at(square, a);
    return sums.every(({ line, found }) => {
      const share = Number(isOnLine(line, n, a)) - Number(isOnLine(line, n, b));
      return found + share * gain === target;
    });
  };
  return pairs(rows)
    .flatMap(([rowA, rowB]) =>
      pairs(columns).map(([columnA, columnB]): [Cell, Cell] => [
        { row: rowA, column: columnA },
        { row: rowB, column: columnB },
      ]),
    )
    .find(mends);
}
