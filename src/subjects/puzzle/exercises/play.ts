import { commonSlips } from '../../../core/exercise/common.ts';
import type { Finding } from '../../../core/exercise/kind.ts';
import type { Read } from '../../../core/exercise/marking.ts';
import type { Part } from '../../../core/exercise/part.ts';
import { refused } from '../../../core/exercise/part.ts';
import { sayReadAs } from '../../../core/exercise/words.ts';
import { cellOf, type Grid, indexOf } from '../../../core/math/grid.ts';
import { counted } from '../../../core/words/phrases.ts';
import { cellsHolding, directions, exchanged, neighbour, opposite, type Slide } from '../math/slide.ts';
import { type Move, readMoves } from '../notation/readMoves.ts';
import { sayMovesFormat, sayMovesProblem } from '../words/exercises.ts';
import { puzzleSlips } from '../words/slips.ts';

/** A board to play on. Labels may repeat, and so may blanks. `glued` fixes the tile in the top left corner. */
export type Table = { start: Grid; glued?: boolean };

/** The slides that could be played, and the board that they leave. A `snag` stopped the rest. */
export type Play = { moves: Move[]; slides: Slide[]; board: Grid; snag?: Finding };

const tileOf = (board: Grid, { blank, direction }: Slide): number => neighbour(board, indexOf(board, blank), direction);

const after = (board: Grid, made: Slide): Grid => exchanged(board, indexOf(board, made.blank), tileOf(board, made));

/** The slides that a move might mean. */
function meanings(board: Grid, { tile, direction }: Move): Slide[] {
  return cellsHolding(board, 0)
    .flatMap((blank) =>
      (direction ? [direction] : directions).map((way) => ({ blank: cellOf(board, blank), direction: way })),
    )
    .filter((made) => {
      const label = board.cells[tileOf(board, made)];
      return label > 0 && (tile === undefined || label === tile);
    });
}

function snagAt(board: Grid, { tile, direction }: Move, number: number): Finding {
  const cells = cellsHolding(board, tile ?? 0).map((index) => cellOf(board, index));
  if (tile === undefined) {
    return {
      slip: commonSlips.offTheBoard,
      message: `Slide ${number}, ${direction}, would take the blank through the frame.`,
      cells,
    };
  }
  const cause = direction ? `no blank can reach it by ${direction}` : 'it is not next to a blank then';
  return {
    slip: puzzleSlips.tileCannotSlide,
    message: `Slide ${number} names ${tile}, but ${cause}.`,
    cells,
  };
}

export function playMoves({ start, glued }: Table, moves: Move[]): Read<Play> {
  const play: Play = { moves, slides: [], board: start };
  for (const [index, move] of moves.entries()) {
    const possible = meanings(play.board, move);
    const [made, other] = possible.filter((one) => !glued || tileOf(play.board, one) !== 0);
    if (other) {
      const cure =
        cellsHolding(start, 0).length > 1
          ? `Add the blank’s direction, as in ${move.tile}${made.direction}.`
          : 'Use letters.';
      return { ok: false, message: `Slide ${index + 1}, of ${move.tile}, could be made in two ways. ${cure}` };
    }
    if (!made) {
      const stuck = {
        slip: puzzleSlips.movedTheGluedTile,
        message: `Slide ${index + 1} would move the tile in the corner.`,
        cells: [cellOf(start, 0)],
      };
      return { ok: true, value: { ...play, snag: possible.length > 0 ? stuck : snagAt(play.board, move, index + 1) } };
    }
    play.slides.push(made);
    play.board = after(play.board, made);
  }
  return { ok: true, value: play };
}

export function readPlay(table: Table, text: string): Read<Play> {
  const blanks = cellsHolding(table.start, 0).length;
  const read = readMoves(text, Math.max(...Array.from(table.start.cells)), blanks);
  if (!read.ok) return refused(sayMovesProblem(read.problem, blanks));
  const stray = read.value.find(
    ({ tile }) => tile !== undefined && (tile === 0 || cellsHolding(table.start, tile).length === 0),
  );
  return stray ? refused(`There is no tile ${stray.tile}.`) : playMoves(table, read.value);
}

export const unplayed = ({ start }: Table): Play => ({ moves: [], slides: [], board: start });

/** Longer answers are seen on the board. */
const mostSaid = 30;

/** Slides, as far as they can be played on this table. */
export function slidesPart(table: Table): Part<Play> {
  return {
    field: { label: 'Your answer, as text', format: sayMovesFormat(cellsHolding(table.start, 0).length) },
    empty: unplayed(table),
    read: (text) => readPlay(table, text),
    say({ moves }) {
      const spelt = moves.map(({ tile = '', direction = '' }) => `${tile}${direction}`).join(' ');
      return sayReadAs(
        `${counted(moves.length, 'slide')}${moves.length > 0 && moves.length <= mostSaid ? `: ${spelt}` : ''}`,
      );
    },
    lacks: ({ moves }) => (moves.length === 0 ? 'There are no slides here yet.' : undefined),
  };
}

/** The same letters, taken for the way that the tile goes. */
export function asTileDirections(moves: Move[]): Move[] {
  return moves.map((move) => ({ ...move, direction: move.direction && opposite[move.direction] }));
}

/** Slides as text that `readPlay` takes back: letters in fives, or tiles if there are several blanks. */
export function writeSlides(start: Grid, slides: Slide[]): string {
  if (cellsHolding(start, 0).length === 1) {
    return slides.map(({ direction }, index) => (index > 0 && index % 5 === 0 ? ` ${direction}` : direction)).join('');
  }
  let board = start;
  return slides
    .map((made) => {
      const tile = board.cells[tileOf(board, made)];
      const text = meanings(board, { tile }).length > 1 ? `${tile}${made.direction}` : `${tile}`;
      board = after(board, made);
      return text;
    })
    .join(' ');
}

/** The slides of one blank, which starts at this index. */
export function slidesFrom(board: Grid, blank: number, letters: string): Slide[] {
  let at = blank;
  return Array.from(letters as Iterable<Slide['direction']>, (direction) => {
    const made = { blank: cellOf(board, at), direction };
    at = neighbour(board, at, direction);
    return made;
  });
}
