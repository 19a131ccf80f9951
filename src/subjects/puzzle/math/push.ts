import { cellOf, type Grid } from '../../../core/math/grid.ts';
import { type Direction, directions, neighbour, opposite, type Slide } from './slide.ts';

/** The slides that push the tile at an index one cell towards `way`, with every tile between it and a blank. */
export function push(board: Grid, tile: number, way: Direction): Slide[] {
  const slides: Slide[] = [];
  for (let at = tile; board.cells[at] !== 0; ) {
    at = neighbour(board, at, way);
    if (at < 0) return [];
    slides.unshift({ blank: cellOf(board, at), direction: opposite[way] });
  }
  return slides;
}

/** The push that moves a tile towards the nearest blank in its row or column. Empty if there is none. */
export function nearestPush(board: Grid, tile: number): Slide[] {
  const pushes = directions.map((way) => push(board, tile, way)).filter(({ length }) => length > 0);
  return pushes.toSorted((a, b) => a.length - b.length)[0] ?? [];
}
