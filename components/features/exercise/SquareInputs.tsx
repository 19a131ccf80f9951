import type { JSX } from 'preact';
import { at, type Cell, cellsOf, fromRows, type Grid } from '../../../src/core/math/grid.ts';
import { range } from '../../../src/core/math/range.ts';
import { writeRows } from '../../../src/core/notation/writeGrid.ts';
import type { PictureOf } from '../../../src/core/picture/picture.ts';
import type { Highlight } from '../../kit/board/drawing.ts';
import { toneAt } from '../../kit/board/drawing.ts';
import { entryAt, type TypedGrid, withEntries } from '../../kit/board/typedGrid.ts';
import { CellInputs } from '../check/CellInputs.tsx';

type Props = {
  picture: PictureOf<'grid' | 'square'>;
  answer: string;
  /** What the kind read from the answer. */
  read?: Grid;
  locked: boolean;
  marks?: Highlight[];
  onAnswer: (answer: string) => void;
};

const gap = '.';

/** The entries of text that is laid out as the boxes write it. A half-typed entry need not be a number. */
export function entriesOf(answer: string, rows: number[][]): string[][] | undefined {
  const lines = answer.split('\n').map((line) => line.trim().split(/ +/));
  const fits = lines.length === rows.length && lines.every(({ length }) => length === rows[0].length);
  return fits && !/[,;&[|]/.test(answer) ? lines : undefined;
}

/** A box for each cell of a square, which reads and writes the answer's text. */
export function SquareInputs({ picture, answer, read, locked, marks = [], onAnswer }: Props): JSX.Element {
  const { rows, blocks } = picture;
  const givens = fromRows(rows);
  const typed = entriesOf(answer, rows);
  function textAt(cell: Cell): string {
    const text = typed?.[cell.row - 1][cell.column - 1] ?? String((read && at(read, cell)) || gap);
    return text === gap ? String(at(givens, cell) || '') : text;
  }
  const grid = withEntries(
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
    const tone = toneAt(cell, { picture, marks });
    const isGiven = at(givens, cell) !== 0;
    const isShaded = blocks && (Math.ceil(cell.row / blocks) + Math.ceil(cell.column / blocks)) % 2 === 1;
    return {
      readOnly: locked || isGiven,
      class: isGiven ? 'given' : isShaded ? 'shaded' : undefined,
      'data-tone': tone,
      'aria-invalid': tone === 'conflict',
    };
  }
  return <CellInputs grid={grid} onChange={onChange} onPasteRows={onAnswer} attributesOf={attributesOf} />;
}
