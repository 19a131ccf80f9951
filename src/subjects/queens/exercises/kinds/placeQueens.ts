import type { Kind, Note } from '../../../../core/exercise/kind.ts';
import { right, unreadable, wrong } from '../../../../core/exercise/marking.ts';
import { range } from '../../../../core/math/range.ts';
import { numeral } from '../../../../core/words/phrases.ts';
import { explicitSolution } from '../../math/explicitSolution.ts';
import { fromColumns } from '../../math/placement.ts';
import { queensPicture } from '../../notation/queensPicture.ts';
import { sayQueensConvention, sayQueensFormat } from '../../words/exercises.ts';
import { areOnBoard, boardOf, queensFindings, readPlaced, toggled } from '../attempt.ts';
import { placingHints } from '../placingHints.ts';

/** On an empty board, the hints lead to the worked solution. */
function staircaseHints(n: number): Note[] {
  const columns = explicitSolution(n).slice(0, 2);
  const plain = 'Go down the board through the even columns, and then through the odd ones.';
  const shifted = `Start near the middle of the top row, and wrap round. Fill ${Math.floor(n / 2)} rows so, and let a half turn give the rest.`;
  const corner = `Put a queen in the bottom right corner, and solve the ${n - 1}×${n - 1} board that she leaves.`;
  return [
    { message: 'Queens a knight’s move apart do not attack, so try staircases: one row down and two columns across.' },
    { message: n % 6 === 2 ? shifted : n % 6 === 3 ? `${corner} ${shifted}` : plain },
    {
      message: `One solution begins in columns ${columns.join(' and ')}.`,
      cells: columns.map((column, index) => ({ row: index + 1, column })),
    },
  ];
}

export const placeQueens: Kind<{ n: number }> = {
  name: 'placeQueens',
  title: 'Place the queens',
  version: 1,
  sizes: range(4, 12),
  sizeName: 'Side',
  varies: 'bySize',

  generate: (n) => ({ n }),

  question: ({ n }) => ({
    text: `Place ${n} queens on the ${n}×${n} board so that none attacks another.`,
    conventions: sayQueensConvention(),
    pictures: [],
    widget: {
      sort: 'pick',
      picture: queensPicture(boardOf(n, [])),
      format: sayQueensFormat(),
      lines: n,
    },
  }),

  check({ n }, answer) {
    const read = readPlaced(answer, n);
    if (!read.ok) return unreadable(read.message);
    const findings = queensFindings(n, read.value);
    return findings.length > 0 ? wrong(...findings) : right(`None of the ${n} queens attacks another.`);
  },

  hints({ n }, answer) {
    const read = readPlaced(answer, n);
    return read.ok && read.value.length > 0 ? placingHints(n, [], read.value) : staircaseHints(n);
  },

  solve({ n }) {
    const columns = explicitSolution(n);
    const each = (sign: number): string =>
      columns.map((column, index) => numeral(column + sign * (index + 1))).join(', ');
    return {
      steps: [
        `Queens a knight’s move apart do not attack, so try staircases of such moves. From the top row down, take the columns ${columns.join(', ')}, which are all different.`,
        `Column minus row gives ${each(-1)}, and column plus row gives ${each(1)}. Neither list has a repeat, so no two queens share a diagonal.`,
      ],
      picture: queensPicture(fromColumns(columns)),
      answer: columns.join(' '),
    };
  },

  draft({ n }, answer) {
    const read = readPlaced(answer, n);
    return read.ok && areOnBoard(n, read.value) ? { picture: queensPicture(boardOf(n, read.value)) } : undefined;
  },

  edit({ n }, answer, gesture) {
    const read = readPlaced(answer, n);
    return read.ok && 'cell' in gesture ? toggled(n, read.value, gesture.cell) : answer;
  },
};
