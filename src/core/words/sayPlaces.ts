import type { Cell, Shape } from '../math/grid.ts';
import { listed, numeral } from './phrases.ts';

/** "row 2, column 3". */
export function sayCell({ row, column }: Cell): string {
  return `row ${numeral(row)}, column ${numeral(column)}`;
}

/** "2×3", rows first. */
export function sayShape({ rows, columns }: Shape): string {
  return `${numeral(rows)}×${numeral(columns)}`;
}

/** The cells of a number that stands in `count` cells, or the first few of them. */
export function sayCells(cells: Cell[], count: number): string {
  const shown = cells.slice(0, 3).map((cell) => `in ${sayCell(cell)}`);
  if (count > shown.length) shown.push('elsewhere');
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join('; ')}; and ${shown.at(-1)}`;
}

/** The same for places in a row. */
export function sayPlaces(places: number[], count: number): string {
  const shown = places.slice(0, 6).map(numeral);
  return `in ${count === 1 ? 'place' : 'places'} ${listed(count > shown.length ? [...shown, 'others'] : shown)}`;
}
