import type { Cell } from '../../../core/math/grid.ts';
import { range } from '../../../core/math/range.ts';
import { shareLine } from '../math/lineThrough.ts';

export type OpenRow = { row: number; safe: number[] };

/** The queens that were added, and the row that they left without a safe square. */
export type DeadEnd = { added: Cell[]; row: number };

export type Search =
  { outcome: 'found'; added: Cell[] } | { outcome: 'none'; deadEnds: DeadEnd[] } | { outcome: 'unknown' };

/** The rows without a queen, those with the fewest safe squares first. */
export function openRows(n: number, queens: Cell[]): OpenRow[] {
  const lines = range(1, n);
  return lines
    .filter((row) => queens.every((queen) => queen.row !== row))
    .map((row) => ({ row, safe: lines.filter((column) => !queens.some((queen) => shareLine(queen, { row, column }))) }))
    .sort((a, b) => a.safe.length - b.safe.length);
}

/** Completes a board on which no queen is attacked, always in its tightest row. A step is one row examined. */
export function search(n: number, queens: Cell[], budget = Infinity): Search {
  const deadEnds: DeadEnd[] = [];
  let steps = 0;
  function extend(added: Cell[]): Cell[] | undefined {
    const rows = openRows(n, [...queens, ...added]);
    if (rows.length === 0) return added;
    steps += rows.length;
    const [{ row, safe }] = rows;
    if (safe.length === 0) deadEnds.push({ added, row });
    for (const column of safe) {
      const found = steps <= budget && extend([...added, { row, column }]);
      if (found) return found;
    }
    return undefined;
  }
  const added = extend([]);
  if (added) return { outcome: 'found', added };
  return steps > budget ? { outcome: 'unknown' } : { outcome: 'none', deadEnds };
}
