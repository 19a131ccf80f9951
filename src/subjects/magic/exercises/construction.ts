import { commonSlips } from '../../../core/exercise/common.ts';
import type { Finding, Kind, Marking, Note } from '../../../core/exercise/kind.ts';
import { right, wrong } from '../../../core/exercise/marking.ts';
import { blankSquare } from '../../../core/exercise/parts/square.ts';
import { at, type Cell, cellsOf, type Grid } from '../../../core/math/grid.ts';
import { magicConstant } from '../../../core/math/magicConstant.ts';
import { gridPicture } from '../../../core/picture/picture.ts';
import { construct } from '../math/construct.ts';
import { sayUnfinished } from '../words/exercises.ts';
import { magicSlips } from '../words/slips.ts';
import { squareDraft, squareParts, writeSquare } from './squareAnswer.ts';

/** The construction is carried out with the numbers from `first` on, so that students' squares differ. */
export type Construction = { order: number; first: number };

/** What tells one construction's exercise from another's. */
type Method = {
  /** The cells in the order in which the construction settles them. */
  route(instance: Construction): Cell[];
  /** Names the slip, given the first cell of the route that holds a wrong number. */
  astray(instance: Construction, attempt: Grid, cell: Cell): Finding;
  /** Hints that lead to the number of one cell. */
  towards(instance: Construction, cell: Cell): Note[];
  steps(instance: Construction): string[];
};

export function squareOf({ order, first }: Construction): Grid {
  return { rows: order, columns: order, cells: Array.from(construct(order).cells, (value) => value + first - 1) };
}

export function sumOf({ order, first }: Construction): number {
  return magicConstant(order) + order * (first - 1);
}

/** All that the kinds for the three constructions have in common. */
export function construction(
  method: Method,
): Pick<Kind<Construction, [Grid]>, 'sizeName' | 'generate' | 'parts' | 'check' | 'hints' | 'solve' | 'draft'> {
  function slipIn(instance: Construction, attempt: Grid): Finding | undefined {
    const model = squareOf(instance);
    const strays = (square: Grid) => (cell: Cell) => ![0, at(square, cell)].includes(at(attempt, cell));
    const cell = method.route(instance).find(strays(model));
    if (!cell) return undefined;
    if (cellsOf(model).some(strays(construct(instance.order)))) return method.astray(instance, attempt, cell);
    const message = `This is the construction with the numbers from 1, but here they begin at ${instance.first}.`;
    return { slip: magicSlips.beganAtOne, message, cells: [cell] };
  }
  const gapsIn = (instance: Construction, attempt: Grid): Cell[] =>
    method.route(instance).filter((cell) => at(attempt, cell) === 0);

  return {
    sizeName: 'Order',
    generate: (order, random) => ({ order, first: 1 + random(20) }),
    parts: ({ order }) => squareParts(order),

    check(instance, [attempt]): Marking {
      const slip = slipIn(instance, attempt);
      if (slip) return wrong(slip);
      const gaps = gapsIn(instance, attempt);
      if (gaps.length === 0) return right(`Every row, column and diagonal sums to ${sumOf(instance)}.`);
      return wrong({ slip: commonSlips.unfinished, message: `Nothing is wrong so far. ${sayUnfinished(gaps.length)}` });
    },
    hints(instance, [attempt = blankSquare(instance.order)]) {
      const slip = slipIn(instance, attempt);
      const model = squareOf(instance);
      const next = method.route(instance).find((cell) => at(attempt, cell) !== at(model, cell));
      if (!next) return [{ message: 'The square is finished. Check it.' }];
      const onward = method.towards(instance, next);
      if (!slip) return onward;
      return [
        { message: 'The construction first goes astray where the board is outlined.', cells: slip.cells },
        slip,
        // The first of these only points to the place, as the slip has done.
        ...onward.slice(1),
      ];
    },
    solve(instance) {
      const grid = squareOf(instance);
      const steps = [...method.steps(instance), `As a check, every line sums to ${sumOf(instance)}.`];
      return { steps, picture: gridPicture(grid), answer: writeSquare(grid) };
    },
    draft: squareDraft,
  };
}
