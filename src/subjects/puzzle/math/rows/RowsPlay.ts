import { type Cell, cellOf, type Grid } from '../../../../core/math/grid.ts';
import { type Direction, directions, neighbour, stepsBetween } from '../slide.ts';
import { blockTurn } from './blockTurn.ts';
import type { Block, Task } from './tasks.ts';

/** One slide, played to bring `tiles` towards the cells `to`. The blank is tile 0. */
export type Move = { direction: Direction; tiles: number[]; to: Cell[] };

type BlockTask = Extract<Task, { block: Block }>;

/**
 * A board being solved row by row. Each method plays one slide, chosen from the board as it stands and nothing else,
 * and each slide shortens a distance: so asking afresh after every slide never goes round in a circle.
 */
export class RowsPlay {
  private readonly board: Grid & { cells: number[] };
  /** The index of each tile's cell. */
  private readonly where: number[];
  private readonly locked: Uint8Array;

  constructor({ rows, columns, cells }: Grid) {
    this.board = { rows, columns, cells: Array.from(cells) };
    this.where = new Array<number>(cells.length).fill(0);
    for (let cell = 0; cell < cells.length; cell++) this.where[cells[cell]] = cell;
    this.locked = new Uint8Array(cells.length);
  }

  homeOf(tile: number): number {
    return (tile || this.where.length) - 1;
  }

  isAt(tile: number, cell: number): boolean {
    return this.where[tile] === cell;
  }

  isDone({ tiles }: Task): boolean {
    return tiles.every((tile) => this.isAt(tile, this.homeOf(tile)));
  }

  /** From now on, the blank keeps clear of these tiles. */
  lock({ tiles }: Task): void {
    for (const tile of tiles) this.locked[this.where[tile]] = 1;
  }

  holds({ block }: BlockTask, ...tiles: number[]): boolean {
    return tiles.every((tile) => block.cells.includes(this.where[tile]));
  }

  /** Brings the blank round in front of a tile, or slides the tile into it, one step nearer to a cell. */
  push(tile: number, to: number, spared: number = tile): Move {
    const { board, where } = this;
    const from = where[tile];
    const isAhead = (cell: number): boolean =>
      stepsBetween(board, cell, from) === 1 && stepsBetween(board, cell, to) < stepsBetween(board, from, to);
    const direction = isAhead(where[0])
      ? this.towards((cell) => cell === from, [])
      : this.towards(isAhead, [tile, spared]);
    return this.play(direction, [tile], [to]);
  }

  /** Brings the blank nearer to a block, round the task's tiles. `to` lists the whole block. */
  enter({ block, tiles }: BlockTask): Move {
    const direction = this.towards((cell) => block.cells.includes(cell), tiles);
    return this.play(direction, [0], block.cells);
  }

  /** Plays the first slide of a shortest way to finish a task inside its block. */
  turn(task: BlockTask): Move {
    const tiles: number[] = task.tiles;
    const direction = blockTurn(task.block, this.board, tiles);
    return this.play(
      direction,
      tiles,
      tiles.map((tile) => this.homeOf(tile)),
    );
  }

  /** The blank's first step on a shortest path to a wanted cell that moves no locked or spared tile. */
  private towards(isWanted: (cell: number) => boolean, spared: number[]): Direction {
    const seen = this.locked.slice();
    for (const tile of [0, ...spared]) seen[this.where[tile]] = 1;
    const queue: { cell: number; first?: Direction }[] = [{ cell: this.where[0] }];
    for (const from of queue) {
      for (const direction of directions) {
        const cell = neighbour(this.board, from.cell, direction);
        if (cell < 0 || seen[cell]) continue;
        const first = from.first ?? direction;
        if (isWanted(cell)) return first;
        seen[cell] = 1;
        queue.push({ cell, first });
      }
    }
    throw new Error('The free cells always leave the blank a way round.');
  }

  private play(direction: Direction, tiles: number[], to: number[]): Move {
    const { board, where } = this;
    const blank = where[0];
    const cell = neighbour(board, blank, direction);
    const tile = board.cells[cell];
    board.cells[blank] = tile;
    board.cells[cell] = 0;
    where[tile] = blank;
    where[0] = cell;
    return { direction, tiles, to: to.map((index) => cellOf(board, index)) };
  }
}
