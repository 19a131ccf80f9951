import type { Grid, Shape } from '../../../core/math/grid.ts';
import { range } from '../../../core/math/range.ts';
import { searchSlides } from './breadthFirst.ts';
import { goal } from './goal.ts';

/** Every cell but the blank's corner, numbered from 1 in reading order, with every second row read backwards. */
export function snakeCells({ rows, columns }: Shape): number[] {
  return range(0, rows - 1)
    .flatMap((row) => range(1, columns).map((step) => row * columns + (row % 2 === 0 ? step : columns + 1 - step)))
    .filter((cell) => cell !== rows * columns);
}

/** `moves` turns the tiles x, y, z of three `cells` into y, z, x, and so the goal into `board`. */
export type SnakeCycle = { cells: number[]; moves: string; board: Grid };

/** A shortest way to play the 3-cycle on a place of the snake and the next two, on a board of up to nine cells. */
export function snakeCycle(shape: Shape, place: number): SnakeCycle {
  const cells = snakeCells(shape).slice(place - 1, place + 2);
  if (cells.length < 3) throw new RangeError(`The snake has no three places from place ${place}.`);
  const start = goal(shape);
  const cycled = (tile: number): number => (cells.includes(tile) ? cells[(cells.indexOf(tile) + 1) % 3] : tile);
  const board = { ...start, cells: Array.from(start.cells, cycled) };
  // A 3-cycle is even, so the search always finds it.
  const slides = searchSlides(start, board) ?? [];
  return { cells, moves: slides.map(({ direction }) => direction).join(''), board };
}
