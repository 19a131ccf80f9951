import type { Kind } from '../../../../core/exercise/kind.ts';
import { right, unreadable, wrong } from '../../../../core/exercise/marking.ts';
import { magicConstant } from '../../../../core/math/magicConstant.ts';
import { range } from '../../../../core/math/range.ts';
import { gridPicture } from '../../../../core/picture/picture.ts';
import { sayConstruction, sayMagicConvention } from '../../words/exercises.ts';
import { squareOf } from '../construction.ts';
import { fillingHints } from '../fillingHints.ts';
import { blankSquare, readAttempt, squareDraft, squareWidget, writeSquare } from '../readAttempt.ts';
import { squareFindings } from '../squareFindings.ts';

export const anyMagic: Kind<{ order: number }> = {
  name: 'anyMagic',
  title: 'Make a magic square',
  version: 1,
  sizes: range(3, 8),
  sizeName: 'Order',
  varies: 'bySize',

  generate: (order) => ({ order }),

  question: ({ order }) => ({
    text: `Enter any magic square of order ${order}, found in any way that you like.`,
    conventions: sayMagicConvention(order),
    pictures: [],
    widget: squareWidget(blankSquare(order)),
  }),

  check({ order }, answer) {
    const read = readAttempt(answer, order);
    if (!read.ok) return unreadable(read.message);
    const findings = squareFindings(read.value);
    return findings.length > 0 ? wrong(...findings) : right(`Every line sums to ${magicConstant(order)}.`);
  },

  hints({ order }, answer) {
    const read = readAttempt(answer, order);
    return fillingHints(blankSquare(order), read.ok ? read.value : blankSquare(order));
  },

  solve({ order }) {
    const grid = squareOf({ order, first: 1 });
    const steps = [sayConstruction(order), `Every line then sums to ${magicConstant(order)}.`];
    return { steps, picture: gridPicture(grid, { sums: true }), answer: writeSquare(grid) };
  },

  draft: ({ order }, answer) => squareDraft(answer, order),
};
