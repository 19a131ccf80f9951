import { commonSlips } from '../../../core/exercise/common.ts';
import type { Note } from '../../../core/exercise/kind.ts';
import { hintBudget } from '../../../core/exercise/limits.ts';
import { sayOutOfBudget } from '../../../core/exercise/words.ts';
import { type Cell, includesCell } from '../../../core/math/grid.ts';
import { sayCell } from '../../../core/words/sayPlaces.ts';
import { sayColumnList } from '../words/exercises.ts';
import { queensFindings } from './attempt.ts';
import { openRows, search } from './search.ts';

/** Hints for a student who has added `own` queens to the given ones. They do not give away that a task is impossible. */
export function placingHints(n: number, givens: Cell[], own: Cell[], budget = hintBudget): Note[] {
  const queens = [...givens, ...own];
  const [fault] = queensFindings(n, queens);
  if (!fault) return [{ message: 'Every row has a queen, and none is attacked. Check it.' }];
  if (fault.slip !== commonSlips.unfinished) {
    // Of two queens that attack each other, one may be given, and cannot be taken off.
    const attacked = fault.cells?.findLast((cell) => includesCell(own, cell));
    if (!attacked) return [fault];
    return [
      {
        message:
          'The marked queen is attacked. Take her off. If her row has no safe square, another queen must move too.',
        cells: [attacked],
      },
      fault,
    ];
  }

  const [{ row, safe }] = openRows(n, queens);
  const tightest = {
    message:
      safe.length === 0
        ? `Row ${row} has no safe square left.`
        : `No empty row has fewer safe squares than row ${row}, which is safe in ${sayColumnList(safe)}.`,
    cells: safe.map((column) => ({ row, column })),
  };
  const found = search(n, queens, budget);
  if (found.outcome === 'unknown') return [{ message: sayOutOfBudget() }, tightest];
  const opening = { message: 'Cross out every attacked square, and work on the row that has the fewest left.' };
  if (found.outcome === 'found') {
    const [next] = found.added;
    return [
      own.length > 0 ? { message: 'Your queens are part of a solution. Keep them.' } : opening,
      tightest,
      { message: `A solution continues with a queen in ${sayCell(next)}.`, cells: [next] },
    ];
  }

  const keeps = (count: number): string => search(n, [...givens, ...own.slice(0, count)], budget).outcome;
  if (keeps(0) === 'none') {
    const last = {
      message: 'The given queens alone lead to a dead end, however the other rows are filled.',
      cells: givens,
    };
    return own.length === 0
      ? [opening, tightest, last]
      : [{ message: 'No solution holds all these queens.' }, tightest, last];
  }
  const culprit = own.find((_, index) => keeps(index + 1) === 'none') ?? own[own.length - 1];
  const others = culprit === own[0] ? '' : ', together with those that come before her';
  return [
    { message: 'No queen is attacked, but no solution holds all these queens.' },
    { message: `No solution continues from your queen in ${sayCell(culprit)}${others}. Move her.`, cells: [culprit] },
  ];
}
