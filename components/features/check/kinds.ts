import type { Kind } from '../../../src/core/checker.ts';
import type { Shape } from '../../../src/core/math/grid.ts';

export type KindOfInput = {
  tab: string;
  /** What the text box takes. */
  hint: string;
  /** The text on which the page opens. */
  example: string;
  /** The empty grid on which the grid editor opens. */
  shape: Shape;
};

export const inputs: Record<Kind, KindOfInput> = {
  magic: {
    tab: 'Magic square',
    hint: 'One row on each line. Spreadsheet cells, Matlab, TeX and Markdown are read too.',
    example: '17 24  1  8 15\n23  5  7 14 16\n 4  6 13 21 22\n10 12 19 20  3\n11 18 25  2  9',
    shape: { rows: 3, columns: 3 },
  },
  puzzle: {
    tab: 'Sliding puzzle',
    hint: 'One row on each line, with 0 or _ for the blank. Any rectangle from 2×2.',
    example: ' 1  2  3  4\n 5  6  7  8\n 9 10 11  _\n13 15 14 12',
    shape: { rows: 4, columns: 4 },
  },
  queens: {
    tab: 'Queens',
    hint: 'The column of the queen in each row, chess squares such as b4 d3, or a board drawn with Q and dots.',
    example: '1 5 8 6 3 7 4 2',
    shape: { rows: 8, columns: 8 },
  },
  permutation: {
    tab: 'Permutation',
    hint: 'One line, two lines, or cycles in round brackets, which are composed from right to left.',
    example: '(1 2 3)(2 5)(4 6)',
    shape: { rows: 1, columns: 6 },
  },
};
