import type { Kind, Note } from '../../../../core/exercise/kind.ts';
import { type Read, right, unreadable, wrong } from '../../../../core/exercise/marking.ts';
import { readWholeNumbers } from '../../../../core/exercise/readWholeNumbers.ts';
import { shuffled } from '../../../../core/exercise/shuffled.ts';
import { at, type Cell, cellOf, cellsOf, type Grid, includesCell, sameCell } from '../../../../core/math/grid.ts';
import { cellsOnLine, isOnLine, type Line, lineSum, linesOf } from '../../../../core/math/lines.ts';
import { magicConstant } from '../../../../core/math/magicConstant.ts';
import { range } from '../../../../core/math/range.ts';
import type { Picture } from '../../../../core/picture/picture.ts';
import { gridPicture } from '../../../../core/picture/picture.ts';
import { capitalised, listed } from '../../../../core/words/phrases.ts';
import { sayLine } from '../../../../core/words/sayLine.ts';
import { sayCell } from '../../../../core/words/sayPlaces.ts';
import { mendingExchange } from '../../math/mendingExchange.ts';
import { wrongLines } from '../../math/rightLines.ts';
import { withExchange } from '../../math/withExchange.ts';
import { sayPlacesConvention } from '../../words/exercises.ts';
import { magicSlips } from '../../words/slips.ts';
import { randomSquare } from '../randomSquare.ts';
import { endsOf } from '../squareFindings.ts';

type Instance = { grid: Grid };

const saySums = (grid: Grid, lines: Line[]): string =>
  listed(lines.map((line) => `${sayLine(line)} sums to ${lineSum(grid, line)}`));

/** One or two numbers name the cells that hold them, and four are rows and columns. */
function readCells(grid: Grid, answer: string): Read<Cell[]> {
  const read = readWholeNumbers(answer);
  if (!read.ok) return read;
  const numbers = read.value;
  const cells = cellsOf(grid);
  const named =
    numbers.length === 4
      ? [0, 2].map((k) => cells.find(({ row, column }) => row === numbers[k] && column === numbers[k + 1]))
      : numbers.map((number) => cells.find((cell) => at(grid, cell) === number));
  if (named.length > 2) return { ok: false, message: 'Give two numbers, or the row and column of each.' };
  const value = named.filter((cell) => cell !== undefined);
  return value.length === named.length ? { ok: true, value } : { ok: false, message: 'That is not in the square.' };
}

function reasoning(grid: Grid): Note[] {
  const n = grid.rows;
  const [rows, others] = [true, false].map((isRow) =>
    wrongLines(grid).filter(({ kind }) => (kind === 'row') === isRow),
  );
  const gap = Math.abs(lineSum(grid, wrongLines(grid)[0]) - magicConstant(n));
  const byRows =
    rows.length === 0 ? 'Every row is right, so the two cells share a row.' : `${capitalised(saySums(grid, rows))}.`;
  const isSuspect = (cell: Cell): boolean =>
    ['row', 'column'].every((direction) => {
      const lines = wrongLines(grid).filter(({ kind }) => kind === direction);
      return lines.length === 0 || lines.some((line) => isOnLine(line, n, cell));
    });
  return [
    { message: `Every line should sum to ${magicConstant(n)}. ${byRows}`, lines: rows.map((line) => endsOf(line, n)) },
    {
      message: `${others.length === 0 ? 'The other lines are right' : `Of the other lines, ${saySums(grid, others)}`}. The two numbers differ by ${gap}, and the greater stands in the lines that have too much.`,
      cells: cellsOf(grid).filter(isSuspect),
    },
  ];
}

/** On a large square the adding up would be most of the work. */
const pictureOf = (grid: Grid): Picture => gridPicture(grid, { sums: grid.rows >= 6 });

export const findExchange: Kind<Instance> = {
  name: 'findExchange',
  title: 'Find the exchanged cells',
  version: 1,
  sizes: range(4, 8),
  sizeName: 'Order',

  generate(n, random) {
    const square = randomSquare(n, random);
    const [a, b] = shuffled(range(0, n * n - 1), random).map((index) => cellOf(square, index));
    return { grid: { ...square, cells: Array.from(withExchange(square, a, b).cells) } };
  },

  question: ({ grid }) => ({
    text: 'This was a magic square until two of its numbers changed places. Find two whose exchange makes it magic again.',
    conventions: `Rows, columns and both diagonals count. ${sayPlacesConvention()}`,
    pictures: [],
    widget: { sort: 'pick', picture: pictureOf(grid), format: 'Pick the two cells, or type the two numbers.' },
  }),

  check({ grid }, answer) {
    const read = readCells(grid, answer);
    if (!read.ok) return unreadable(read.message);
    const [a, b] = read.value;
    if (!b || sameCell(a, b)) return unreadable('Give two different cells.');
    const after = withExchange(grid, a, b);
    const left = wrongLines(after);
    if (left.length === 0) return right(`After that exchange every line sums to ${magicConstant(grid.rows)}.`);
    const slip = left.every((line) => !('number' in line)) ? magicSlips.skippedDiagonal : magicSlips.wrongPair;
    const message = `After that exchange ${saySums(after, left.slice(0, 1))}, not ${magicConstant(grid.rows)}.`;
    return wrong({ slip, message, lines: [endsOf(left[0], grid.rows)] });
  },

  hints({ grid }, answer) {
    const read = readCells(grid, answer);
    const lines = wrongLines(grid).filter((line) => 'number' in line);
    const isClear = (cell: Cell): boolean => !lines.some((line) => includesCell(cellsOnLine(line, grid.rows), cell));
    const clear = read.ok ? read.value.find(isClear) : undefined;
    const opening = clear
      ? {
          message: `The row and the column of your ${at(grid, clear)} are both right, so it has not moved.`,
          cells: [clear],
        }
      : {
          message:
            'Compare the sums of the rows and the columns. An exchange spoils two rows, or two columns, or both.',
        };
    return [opening, ...reasoning(grid)];
  },

  solve({ grid }) {
    const sums = linesOf(grid.rows).map((line) => ({ line, found: lineSum(grid, line) }));
    const pair = mendingExchange(grid, sums, magicConstant(grid.rows)) as [Cell, Cell];
    const named = listed(pair.map((cell) => `${at(grid, cell)} (${sayCell(cell)})`));
    return {
      steps: [...reasoning(grid).map(({ message }) => message), `Exchanging ${named} puts every line right.`],
      picture: { ...gridPicture(withExchange(grid, ...pair), { sums: true }), chosen: pair },
      answer: pair.map((cell) => at(grid, cell)).join(' '),
    };
  },

  draft({ grid }, answer) {
    const read = readCells(grid, answer);
    return read.ok ? { picture: { ...pictureOf(grid), chosen: read.value } } : undefined;
  },

  edit({ grid }, answer, gesture) {
    const read = readCells(grid, answer);
    if (!read.ok || !('cell' in gesture)) return answer;
    const others = read.value.filter((cell) => !sameCell(cell, gesture.cell));
    const cells = others.length < read.value.length ? others : [...others.slice(-1), gesture.cell];
    return cells.map((cell) => at(grid, cell)).join(' ');
  },
};
