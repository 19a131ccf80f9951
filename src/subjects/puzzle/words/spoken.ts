import { at, type Cell, type Grid, isOnBoard, toRows } from '../../../core/math/grid.ts';
import { sayCell } from '../../../core/words/sayPlaces.ts';

/** A whole puzzle, row by row. */
export function sayTiles(board: Grid): string {
  return toRows(board)
    .map((row, index) => `Row ${index + 1}: ${row.map((tile) => tile || 'blank').join(', ')}.`)
    .join(' ');
}

const sides = { above: [-1, 0], below: [1, 0], left: [0, -1], right: [0, 1] };

/** Where a slide has left the blank, and the tiles that can go next. */
export function sayBlank(board: Grid, blank: Cell): string {
  const beside = Object.entries(sides).flatMap(([side, [down, across]]) => {
    const cell = { row: blank.row + down, column: blank.column + across };
    return isOnBoard(board, cell) ? [`${at(board, cell) || 'blank'} ${side}`] : [];
  });
  return `Blank in ${sayCell(blank)}: ${beside.join(', ')}.`;
}
