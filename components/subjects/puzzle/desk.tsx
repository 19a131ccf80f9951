import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { fromRows } from '../../../src/core/math/grid.ts';
import type { Picture } from '../../../src/core/picture/picture.ts';
import { rectangle } from '../../kit/controls/ShapeChoice.tsx';
import { type DeskSetup, sayToFill, typedRows } from '../../kit/desk.ts';
import { Solver } from './Solver.tsx';

function PictureSolver({ picture }: { picture: Picture }): JSX.Element | null {
  const board = useMemo(() => picture.drawing === 'puzzle' && fromRows(picture.rows), [picture]);
  return board ? <Solver board={board} /> : null;
}

export const desk: DeskSetup = {
  tab: 'Sliding puzzle',
  hint: 'One row on each line, with 0 or _ for the blank. Any rectangle from 2×2.',
  example: ' 1  2  3  4\n 5  6  7  8\n 9 10 11  _\n13 15 14 12',
  shape: { rows: 4, columns: 4 },
  dimensions: rectangle,
  rowsOf: (picture) => typedRows(picture).map((row) => row.map((tile) => (tile === '0' ? '' : tile))),
  sayUnfilled: (empty) => sayToFill(empty - 1, ', and leave one empty for the blank'),
  Solver: PictureSolver,
};
