import { countBits, lowestBit } from '../../../../core/math/bits.ts';
import type { Shape } from '../../../../core/math/grid.ts';
import { range } from '../../../../core/math/range.ts';
import { directions, neighbour } from '../slide.ts';

/**
 * A layout is the set of cells that a pattern's tiles fill, whichever is where, with the region among them that the
 * blank can roam for free. Sets of cells are bit masks, and a tile's rank is its place among them in reading order.
 */
export type Layouts = {
  count: number;
  /** At 16 × the filled set + a cell: the number of the layout with the blank there, or the rank of the tile there. */
  lookup: Uint16Array;
  /** The slides out of layout i are `exits` from `firstExit[i]` up to `firstExit[i + 1]`. */
  firstExit: Int32Array;
  /** From the high bits down: the next layout, the edge crossed (5 bits), and the tile's ranks before and after (3 each). */
  exits: Int32Array;
};

export const mostEdges = 24;

/** Numbers the edge between two neighbouring cells: first those within rows, and then those between them. */
export function edgeBetween({ rows, columns }: Shape, a: number, b: number): number {
  const first = Math.min(a, b);
  return Math.abs(a - b) === 1 ? first - Math.floor(first / columns) : rows * (columns - 1) + first;
}

/** Every layout of so many tiles, on a board of at most 16 cells. */
export function layoutsOf(shape: Shape, tiles: number): Layouts {
  const size = shape.rows * shape.columns;
  const all = (1 << size) - 1;
  const around = range(0, size - 1).map((cell) =>
    directions
      .map((direction) => neighbour(shape, cell, direction))
      .reduce((mask, next) => (next < 0 ? mask : mask | (1 << next)), 0),
  );
  const lookup = new Uint16Array(16 << size);
  const fillings: number[] = [];
  const regions: number[] = [];

  function addLayoutsOf(filled: number): void {
    for (let rest = filled, rank = 0; rest !== 0; rest &= rest - 1) lookup[16 * filled + lowestBit(rest)] = rank++;
    for (let open = all ^ filled; open !== 0; ) {
      let region = 0;
      for (let edge = open & (0 - open); edge !== 0; ) {
        const cell = lowestBit(edge);
        region |= 1 << cell;
        edge = (edge | around[cell]) & open & ~region;
        lookup[16 * filled + cell] = regions.length;
      }
      fillings.push(filled);
      regions.push(region);
      open ^= region;
    }
  }
  for (let filled = 0; filled <= all; filled++) if (countBits(filled) === tiles) addLayoutsOf(filled);

  const exits: number[] = [];
  const firstExit = new Int32Array(regions.length + 1);
  fillings.forEach((filled, layout) => {
    for (let rest = filled; rest !== 0; rest &= rest - 1) {
      const from = lowestBit(rest);
      for (let open = around[from] & regions[layout]; open !== 0; open &= open - 1) {
        const to = lowestBit(open);
        const after = 16 * (filled ^ (1 << from) ^ (1 << to));
        const ranks = 8 * lookup[16 * filled + from] + lookup[after + to];
        exits.push((lookup[after + from] << 11) | (edgeBetween(shape, from, to) << 6) | ranks);
      }
    }
    firstExit[layout + 1] = exits.length;
  });
  return { count: regions.length, lookup, firstExit, exits: Int32Array.from(exits) };
}
