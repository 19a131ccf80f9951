import type { Kind } from '../../../core/exercise/kind.ts';
import { right, wrong } from '../../../core/exercise/marking.ts';
import { at, cellsOf, type Grid } from '../../../core/math/grid.ts';
import { magicConstant } from '../../../core/math/magicConstant.ts';
import { sayCell } from '../../../core/words/sayPlaces.ts';
import { magicSlips } from '../words/slips.ts';
import { fillingHints } from './fillingHints.ts';
import { squareDraft, squareParts } from './squareAnswer.ts';
import { squareFindings } from './squareFindings.ts';

/** A given that the answer leaves out still counts. */
function withGivens(attempt: Grid, givens: Grid): Grid {
  return { ...givens, cells: Array.from(givens.cells, (value, index) => value || attempt.cells[index]) };
}

/** The marking, hints and board of a question that asks for any magic square that holds some given numbers. */
export function completing<Instance>(
  givensOf: (instance: Instance) => Grid,
): Pick<Kind<Instance, [Grid]>, 'parts' | 'check' | 'hints' | 'draft'> {
  return {
    parts: (instance) => squareParts(givensOf(instance).rows),

    check(instance, [attempt]) {
      const givens = givensOf(instance);
      const square = withGivens(attempt, givens);
      const cells = cellsOf(givens).filter((cell) => ![0, at(square, cell)].includes(at(attempt, cell)));
      if (cells.length > 0) {
        const message = `The ${at(givens, cells[0])} in ${sayCell(cells[0])} must stay.`;
        return wrong({ slip: magicSlips.givenNumberChanged, message, cells });
      }
      const findings = squareFindings(square);
      return findings.length > 0 ? wrong(...findings) : right(`Every line sums to ${magicConstant(givens.rows)}.`);
    },

    hints(instance, [attempt]) {
      const givens = givensOf(instance);
      return fillingHints(givens, attempt ? withGivens(attempt, givens) : givens);
    },

    draft: squareDraft,
  };
}
