import type { JSX } from 'preact';
import type { Picture } from '../../../src/core/exercise/question.ts';
import { at, type Cell, cellsOf, type Grid, includesCell } from '../../../src/core/math/grid.ts';
import { range } from '../../../src/core/math/range.ts';
import { writeRows } from '../../../src/core/notation/writeGrid.ts';
import { entryAt, type TypedGrid, withEntries } from '../../kit/board/typedGrid.ts';
import { CellInputs } from '../check/CellInputs.tsx';
import type { Marks } from './PictureView.tsx';

type Props = {
  picture: Extract<Picture, { sort: 'grid' }>;
  answer: string;
  /** What the kind read from the answer. */
  read?: Grid;
  locked: boolean;
  marks?: Marks;
  onAnswer: (answer: string) => void;
};

const gap = '.';

/** The entries of text that is laid out as the boxes write it. A half-typed entry need not be a number. */
export function entriesOf(answer: string, { rows, columns }: Grid): string[][] | undefined {
  const lines = answer.split('\n').map((line) => line.trim().split(/ +/));
  const fits = lines.length === rows && lines.every(({ length }) => length === columns);
  return fits && !/[,;&[|]/.test(answer) ? lines : undefined;
}

/** A box for each cell of a square, which reads and writes the answer's text. */
export function SquareInputs({ picture, answer, read, locked, marks, onAnswer }: Props): JSX.Element {
  const { grid: givens, blocks } = picture;
  const typed = entriesOf(answer, givens);
  function textAt(cell: Cell): string {
    const text = typed?.[cell.row - 1][cell.column - 1] ?? String((read && at(read, cell)) || gap);
    return text === gap ? String(at(givens, cell) || '') : text;
  }
  const sheet = withEntries(
    { rows: givens.rows, columns: givens.columns, entries: {} },
    cellsOf(givens).map((cell) => [cell, textAt(cell)]),
  );

  function onChange(changed: TypedGrid): void {
    const entry = (cell: Cell): string => String(at(givens, cell) || entryAt(changed, cell).replace(/\s/g, '') || gap);
    onAnswer(
      writeRows(range(1, givens.rows).map((row) => range(1, givens.columns).map((column) => entry({ row, column })))),
    );
  }

  function attributesOf(cell: Cell): object {
    const isMarked = marks?.notes.some(({ cells = [] }) => includesCell(cells, cell));
    const isGiven = at(givens, cell) !== 0;
    const isShaded = blocks && (Math.ceil(cell.row / blocks) + Math.ceil(cell.column / blocks)) % 2 === 1;
    return {
      readOnly: locked || isGiven,
      class: isGiven ? 'given' : isShaded ? 'shaded' : undefined,
      'data-tone': isMarked ? marks?.tone : undefined,
      'aria-invalid': isMarked && marks?.tone === 'conflict',
    };
  }
  return <CellInputs sheet={sheet} onChange={onChange} onPasteRows={onAnswer} attributesOf={attributesOf} />;
}
