import { cellOf, type Grid } from '../../../core/math/grid.ts';
import { directions, exchanged, neighbour, type Slide } from './slide.ts';

/** A board, the fewest slides that lead to it, and the last of them. */
export type Visit = { board: Grid; distance: number; via?: { from: Visit; slide: Slide } };

/** The most cells that a search of every board takes: 3×3 has 181,440 boards, and 2×5 ten times as many. */
export const searchedCells = 9;

/**
 * Every board that slides can reach, nearest first. Labels may repeat, and so may blanks.
 * The tile at index `fixed`, if one is given, never moves.
 */
export function* breadthFirst(start: Grid, fixed = -1): Generator<Visit, void> {
  const size = start.cells.length;
  if (size > searchedCells) throw new RangeError(`A search of every board takes at most ${searchedCells} cells.`);
  // A board is remembered as a number with one digit for each cell.
  const digits = new Map([...new Set([0, ...Array.from(start.cells)])].map((label, digit) => [label, digit]));
  const weights = Array.from({ length: size }, (_, cell) => digits.size ** cell);
  const digitAt = (board: Grid, cell: number): number => digits.get(board.cells[cell]) ?? 0;
  const keys = [weights.reduce((key, weight, cell) => key + weight * digitAt(start, cell), 0)];
  const seen = new Set(keys);
  const queue: Visit[] = [{ board: start, distance: 0 }];

  for (let head = 0; head < queue.length; head++) {
    const from = queue[head];
    const { board } = from;
    yield from;
    for (let blank = 0; blank < size; blank++) {
      if (board.cells[blank] !== 0) continue;
      for (const direction of directions) {
        const tile = neighbour(board, blank, direction);
        if (tile < 0 || tile === fixed) continue;
        const key = keys[head] + digitAt(board, tile) * (weights[blank] - weights[tile]);
        if (seen.has(key)) continue;
        seen.add(key);
        keys.push(key);
        const via = { from, slide: { blank: cellOf(board, blank), direction } };
        queue.push({ board: exchanged(board, blank, tile), distance: from.distance + 1, via });
      }
    }
  }
}

/** A shortest way from one small board to another, or nothing if there is none. */
export function searchSlides(start: Grid, target: Grid, fixed = -1): Slide[] | undefined {
  const wanted = Array.from(target.cells);
  for (const visit of breadthFirst(start, fixed)) {
    if (wanted.some((label, cell) => visit.board.cells[cell] !== label)) continue;
    const slides: Slide[] = [];
    for (let { via } = visit; via; via = via.from.via) slides.push(via.slide);
    return slides.reverse();
  }
  return undefined;
}

/** The boards that slides can reach, grouped by their distance from the start. */
export function boardsByDistance(start: Grid): Grid[][] {
  const layers: Grid[][] = [];
  for (const { board, distance } of breadthFirst(start)) {
    layers[distance] ??= [];
    layers[distance].push(board);
  }
  return layers;
}
