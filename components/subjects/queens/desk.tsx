import { cellsOf, includesCell } from '../../../src/core/math/grid.ts';
import { range } from '../../../src/core/math/range.ts';
import { placementOf } from '../../../src/subjects/queens/notation/queensPicture.ts';
import { entryAt, withEntries } from '../../kit/board/typedGrid.ts';
import { rectangle } from '../../kit/controls/ShapeChoice.tsx';
import type { DeskSetup } from '../../kit/desk.ts';
import { QueensBoard } from './QueensBoard.tsx';

export const desk: DeskSetup = {
  tab: 'Queens',
  hint: 'The column of the queen in each row, chess squares such as b4 d3, or a board drawn with Q and dots.',
  example: '1 5 8 6 3 7 4 2',
  shape: { rows: 8, columns: 8 },
  dimensions: rectangle,
  rowsOf(picture) {
    if (picture.drawing !== 'queens') return [];
    const { rows, columns, queens } = placementOf(picture);
    return range(1, rows).map((row) =>
      range(1, columns).map((column) => (includesCell(queens, { row, column }) ? 'Q' : '')),
    );
  },
  sayUnfilled: (empty, all) => (empty === all ? 'Choose a square to place a queen.' : undefined),
  gap: '.',
  Editor: ({ grid, onChange }) => (
    <QueensBoard
      label="Your board: choose a square to place or lift a queen"
      placement={{
        rows: grid.rows,
        columns: grid.columns,
        queens: cellsOf(grid).filter((cell) => entryAt(grid, cell)),
      }}
      onPick={(cell) => onChange(withEntries(grid, [[cell, entryAt(grid, cell) ? '' : 'Q']]))}
    />
  ),
};
