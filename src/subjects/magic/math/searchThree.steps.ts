import {
  type Cell,
  cellOf,
  emptySquare,
  put,
  sameCell,
} from '../../../core/math/grid.ts';
import {
  cellsOnLine,
  type Line,
  lineSum,
  linesOf,
} from '../../../core/math/lines.ts';
import { range } from '../../../core/math/range.ts';

export type SearchStep =
  | { label: 'choose'; cell: Cell; number: number }
  | {
      label: 'force' | 'stuck';
      cell: Cell;
      number: number;
      line: Line;
    }
  | { label: 'clash'; cell: Cell; number: number; line: Line }
  | { label: 'found' };

type Search = Generator<SearchStep, void>;

/** Every square of order 3, holding 1 to 9, in which all lines have the sum `target`. */
export function* searchThree(
  target: number,
  square = emptySquare(3),
  filled = 0,
): Search {
  if (filled === 9) return yield { label: 'found' };
  const cell = cellOf(square, filled);
  const unused = range(1, 9).filter(
    (number) => !square.cells.includes(number),
  );
  const [line, ...others] = linesEndingAt(cell);

  if (!line) {
    for (const number of unused) {
      put(square, cell, number);
      yield { label: 'choose', cell, number };
      yield* searchThree(target, square, filled + 1);
    }
  } else {
    const number = target - lineSum(square, line);
    if (!unused.includes(number))
      return yield { label: 'stuck', cell, number, line };
    put(square, cell, number);
    const wrong = others.find(
      (other) => lineSum(square, other) !== target,
    );
    if (wrong)
      yield { label: 'clash', cell, number, line: wrong };
    else {
      yield { label: 'force', cell, number, line };
      yield* searchThree(target, square, filled + 1);
    }
  }
  put(square, cell, 0); // take it back
}

function linesEndingAt(cell: Cell): Line[] {
  return linesOf(3).filter((line) =>
    sameCell(cellsOnLine(line, 3)[2], cell),
  );
}
