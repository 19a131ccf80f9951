import type { JSX } from 'preact';
import type { Grid } from '../../../src/core/math/grid.ts';
import type { Stretch } from '../../../src/subjects/puzzle/math/rows/solveByRows.ts';
import type { Face } from '../../kit/board/Board.tsx';
import { unit } from '../../kit/board/geometry.ts';

/** What a slide of the row-by-row method is for. */
export type Aim = Omit<Stretch, 'moves'>;

/** Tiles at home are green as far as they run on from 1, or stand in finished columns of the last two rows. */
export function lookOfProgress(board: Grid, aim?: Pick<Aim, 'tiles'>): (tile: number) => Face | undefined {
  const { rows, columns, cells } = board;
  const isHome = (tile: number): boolean => cells[tile - 1] === tile;
  const upper = (rows - 2) * columns;
  let run = 0;
  while (run < upper && isHome(run + 1)) run++;
  const isPairHome = (top: number): boolean => isHome(top) && (top + columns === cells.length || isHome(top + columns));
  let pairs = 0;
  while (run === upper && pairs < columns && isPairHome(upper + pairs + 1)) pairs++;
  return (tile) => {
    if (aim?.tiles.includes(tile)) return { tone: 'attention', strong: true };
    return tile <= run || (tile > upper && (tile - 1) % columns < pairs) ? { tone: 'holds' } : undefined;
  };
}

/** A dashed frame round the cells that a slide is aiming at. */
export function Purpose({ aim: { to } }: { aim: Pick<Aim, 'to'> }): JSX.Element {
  const [first, last] = [to[0], to[to.length - 1]];
  return (
    <rect
      class="aim"
      x={(first.column - 1) * unit + 1}
      y={(first.row - 1) * unit + 1}
      width={(last.column - first.column + 1) * unit - 2}
      height={(last.row - first.row + 1) * unit - 2}
      rx={5}
    />
  );
}
