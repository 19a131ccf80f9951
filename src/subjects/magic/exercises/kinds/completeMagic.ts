import type { Kind } from '../../../../core/exercise/kind.ts';
import { shuffled } from '../../../../core/exercise/shuffled.ts';
import { at, type Grid, indexOf } from '../../../../core/math/grid.ts';
import { cellsOnLine, linesOf } from '../../../../core/math/lines.ts';
import { magicConstant } from '../../../../core/math/magicConstant.ts';
import { range } from '../../../../core/math/range.ts';
import { gridPicture } from '../../../../core/picture/picture.ts';
import { capitalised } from '../../../../core/words/phrases.ts';
import { sayLine } from '../../../../core/words/sayLine.ts';
import { sayCell } from '../../../../core/words/sayPlaces.ts';
import { sayMagicConvention } from '../../words/exercises.ts';
import { completing } from '../completing.ts';
import { randomSquare } from '../randomSquare.ts';
import { search } from '../search.ts';
import { squareWidget, writeSquare } from '../squareAnswer.ts';

type Instance = { givens: Grid };

const gapsFor: Record<number, number> = { 3: 6, 4: 9, 5: 12 };

export const completeMagic: Kind<Instance, [Grid]> = {
  name: 'completeMagic',
  title: 'Complete the square',
  version: 1,
  sizes: [3, 4, 5],
  sizeName: 'Order',

  generate(n, random) {
    const square = randomSquare(n, random);
    for (;;) {
      const gaps = shuffled(range(0, n * n - 1), random).slice(0, gapsFor[n]);
      const givens = {
        ...square,
        cells: Array.from(square.cells, (value, index) => (gaps.includes(index) ? 0 : value)),
      };
      if (linesOf(n).every((line) => cellsOnLine(line, n).some((cell) => at(givens, cell) === 0))) return { givens };
    }
  },

  question: ({ givens }) => ({
    text: `Fill the ${gapsFor[givens.rows]} empty cells to make a magic square.`,
    conventions: `The given numbers stay where they are. ${sayMagicConvention(givens.rows)}`,
    pictures: [],
    widget: squareWidget(givens),
  }),

  ...completing(({ givens }: Instance) => givens),

  solve({ givens }) {
    const found = search(givens);
    const cells = Array.from(givens.cells);
    const steps = (found.outcome === 'found' ? found.fillings : []).map(({ cell, value, line, forced }) => {
      cells[indexOf(givens, cell)] = value;
      return forced
        ? `${capitalised(sayLine(line))} now lacks only ${value}.`
        : `No line has just one gap, so try the unused numbers in ${sayCell(cell)}: the least that leads to no dead end is ${value}.`;
    });
    const grid = { ...givens, cells };
    return {
      steps: [
        `Every line must sum to ${magicConstant(givens.rows)}, so a line with one gap settles it.`,
        steps.join(' '),
      ],
      picture: gridPicture(grid, { sums: true }),
      answer: writeSquare(grid),
    };
  },
};
