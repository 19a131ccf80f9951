import { same, wordsOver } from '../../permutation/cases/rows.ts';
import { mirrored, played } from './boards.ts';

export const slips = ({ start, moves }) => ({
  tilesDirectionForTheBlanks: played(start.cells, mirrored(moves)).join(' '),
  unfinished: played(start.cells, moves.slice(0, -1)).join(' '),
  wrongBoard: played(start.cells, moves)
    .map((tile) => [0, 2, 1][tile] ?? tile)
    .join(' '),
});

export const candidates = ({ start, moves }) =>
  wordsOver([...'UDLR'], 5)
    .map((word) => played(start.cells, word))
    .filter(Boolean)
    .map((cells) => [cells.join(' '), same(cells, played(start.cells, moves))]);
