import type { Grid } from '../../../../core/math/grid.ts';
import { breadthFirst } from '../breadthFirst.ts';
import { type Direction, opposite } from '../slide.ts';
import type { Block } from './tasks.ts';

/** A label for the tiles of a block whose places do not matter. */
const anyTile = -1;

/** For each kind of block, the best slide from each arrangement. */
const turnsByKind = new Map<string, Map<string, Direction>>();

/** Searches outwards from the finished block. A pair and the blank can stand in six cells in 120 ways. */
function turnsOf(block: Block, tiles: number[]): Map<string, Direction> {
  const cells = block.cells.map((cell) => tiles.indexOf(cell + 1) + 1 || anyTile);
  // A pair is finished wherever the blank is, but the last block only when the blank is home.
  const blanks = tiles.includes(0) ? [cells.length - 1] : [...cells.keys()].filter((cell) => cells[cell] === anyTile);
  const visits = blanks.flatMap((blank) => [...breadthFirst({ ...block, cells: cells.with(blank, 0) })]);
  const turns = new Map<string, Direction>();
  // The nearest finish is written last, and so stays.
  for (const { board, via } of visits.sort((a, b) => b.distance - a.distance)) {
    if (via) turns.set(Array.from(board.cells).join(), opposite[via.slide.direction]);
  }
  return turns;
}

/** The first slide of a shortest way to bring a task's tiles home inside their block, which holds the blank too. */
export function blockTurn(block: Block, board: Grid, tiles: number[]): Direction {
  const kind = `${block.rows}×${block.columns}`;
  const turns = turnsByKind.get(kind) ?? turnsOf(block, tiles);
  turnsByKind.set(kind, turns);
  const labels = block.cells.map((cell) =>
    board.cells[cell] === 0 ? 0 : tiles.indexOf(board.cells[cell]) + 1 || anyTile,
  );
  const direction = turns.get(labels.join());
  if (!direction) throw new Error('Every arrangement of a block can be finished.');
  return direction;
}
