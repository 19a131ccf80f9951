import { at, type Cell, type Grid, isOnBoard, toRows } from '../../../core/math/grid.ts';
import { type Line, lineSum, linesOf } from '../../../core/math/lines.ts';
import { sayCell } from '../../../core/words/sayPlaces.ts';

/** The prose and the captions name cells by their colours, so a screen reader must too. */
export const colourNames = {
  current: 'blue',
  attention: 'amber',
  conflict: 'red',
  holds: 'green',
  muted: 'grey',
};

/** The sums that are drawn round a square, for a screen reader. */
export function saySums(square: Grid): string {
  const sums = (kind: Line['kind']): string =>
    linesOf(square.rows)
      .filter((line) => line.kind === kind)
      .map((line) => lineSum(square, line))
      .join(', ');
  const diagonals = `Main diagonal: ${sums('mainDiagonal')}. Anti-diagonal: ${sums('antiDiagonal')}.`;
  return `Row sums: ${sums('row')}. Column sums: ${sums('column')}. ${diagonals}`;
}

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
