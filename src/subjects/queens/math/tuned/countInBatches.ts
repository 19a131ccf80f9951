import { countBits } from '../../../../core/math/bits.ts';

/** A row that is still to be filled: the columns that it may use, as bits, and how far it lies below the one before. */
export type OpenRow = { allowed: number; gap: number };

/** A partial board is four numbers: the free columns, the two sets of diagonal attacks, and the squares left to try. */
const boardSize = 4;
/** Large enough that loops are long, and small enough that the batches in use stay in the fastest cache. */
const batchSize = 256 * boardSize;
const mostRows = 32;
/** Each row has room for two batches. A constant array of the module lets the compiler build its address into the code. */
const room = 2 * batchSize + boardSize;
const boards = new Int32Array(mostRows * room);
const ends = new Int32Array(mostRows);

/** 1 for a set of columns with any member, and 0 for the empty one. */
const any = (columns: number): number => (0 - columns) >>> 31;

/**
 * Gives each board of a row's last batch its next queen, and adds the results to the row below. Every board is
 * written, and the place to write moves on only if it has a square left to try. So nothing here branches on the board.
 */
function advance(row: number, { allowed, gap }: OpenRow): void {
  const end = ends[row];
  let kept = Math.max(row * room, end - batchSize);
  let below = ends[row + 1];
  for (let at = kept; at < end; at += boardSize) {
    const columns = boards[at];
    const falling = boards[at + 1];
    const rising = boards[at + 2];
    const untried = boards[at + 3];
    const rest = untried & (untried - 1);
    boards[kept] = columns;
    boards[kept + 1] = falling;
    boards[kept + 2] = rising;
    boards[kept + 3] = rest;
    kept += boardSize * any(rest);

    const queen = untried ^ rest;
    const nextColumns = columns ^ queen;
    const nextFalling = (falling | queen) << gap;
    const nextRising = (rising | queen) >> gap;
    const free = allowed & nextColumns & ~(nextFalling | nextRising);
    boards[below] = nextColumns;
    boards[below + 1] = nextFalling;
    boards[below + 2] = nextRising;
    boards[below + 3] = free;
    below += boardSize * any(free);
  }
  ends[row] = kept;
  ends[row + 1] = below;
}

/**
 * Counts the ways to put a queen in each of the rows, with no attack.
 *
 * Plain backtracking spends most of its time on branches that the processor guesses wrongly. This search keeps a
 * stack of partial boards for each row, and advances hundreds of them in one loop that has no such branch.
 */
export function countInBatches(rows: readonly OpenRow[]): number {
  if (rows.length === 0) return 1;
  if (rows[0].allowed === 0) return 0;
  const last = rows.length - 1;
  for (let row = 0; row <= last; row++) ends[row] = row * room;
  boards.set([-1, 0, 0, rows[0].allowed]);
  ends[0] = boardSize;
  let total = 0;

  /** Advances a row's boards until no more than `spare` numbers are left. The rest wait for a fuller batch. */
  function drain(row: number, spare: number): void {
    while (ends[row] - row * room > spare) {
      if (row === last) {
        for (let at = row * room; at < ends[row]; at += boardSize) total += countBits(boards[at + 3]);
        ends[row] = row * room;
      } else {
        advance(row, rows[row + 1]);
        drain(row + 1, batchSize);
      }
    }
  }
  for (let row = 0; row <= last; row++) drain(row, 0);
  return total;
}
