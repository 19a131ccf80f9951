import type { Note, Solution } from '../../../core/exercise/kind.ts';
import { cellOf, type Grid } from '../../../core/math/grid.ts';
import { checkPuzzle } from '../math/checkPuzzle.ts';
import { stretchesOf } from '../math/rows/solveByRows.ts';
import { blankHome, cellsHolding, exchanged, replay, undoing } from '../math/slide.ts';
import { sayPurpose } from '../words/rows.ts';
import { slidesFrom, type Table, writeSlides } from './play.ts';

/** Slides with one purpose, which ends a sentence, and the tiles that they are for. */
export type Leg = { moves: string; purpose: string; tiles: number[] };

/** The board with each tile renamed after its cell in the target. Of two equal tiles, the earlier takes the earlier. */
export function renamed(board: Grid, target: Grid): Grid {
  const homes = Array.from(target.cells);
  const cells = Array.from(board.cells, (label) => {
    const home = homes.indexOf(label);
    homes[home] = -1;
    return label === 0 ? 0 : home + 1;
  });
  return { ...board, cells };
}

/** The row-by-row method, aimed at any target with one blank. Gives nothing if the target cannot be reached. */
export function route({ start, glued }: Table, target: Grid): Leg[] | undefined {
  const homing = blankHome(target);
  const homed = replay(target, homing);
  const twins = Array.from(start.cells, (label) => cellsHolding(start, label)).find(({ length }) => length === 2);
  const plain = renamed(start, homed);
  const board = [plain, ...(twins ? [exchanged(plain, twins[0], twins[1])] : [])].find(
    (one) => checkPuzzle(one).ok && (!glued || one.cells[0] === 1),
  );
  if (!board) return undefined;
  const legs = stretchesOf(board).map((stretch) => {
    const tiles = stretch.tiles.map((tile) => homed.cells[tile - 1] ?? 0);
    return { moves: stretch.moves, purpose: sayPurpose({ ...stretch, tiles }), tiles };
  });
  return homing ? [...legs, { moves: undoing(homing), purpose: 'to walk the blank to its cell', tiles: [] }] : legs;
}

/** What the next slides are for, and then the slides. */
export function legHints(board: Grid, [leg]: Leg[]): Note[] {
  const cells = leg.tiles.flatMap((tile) => cellsHolding(board, tile)).map((index) => cellOf(board, index));
  return [
    { message: `Working row by row from your board, the next task is ${leg.purpose}.`, cells },
    { message: `Go on with ${leg.moves}.`, cells },
  ];
}

/** The same for a target that can be reached. */
export function hintsTowards(board: Grid, target: Grid): Note[] {
  return legHints(board, route({ start: board }, target) ?? []);
}

export function writeLetters(start: Grid, letters: string): string {
  return writeSlides(start, slidesFrom(start, cellsHolding(start, 0)[0], letters));
}

/** A paragraph for every few legs, so that the solution can be followed on the board. */
export function legSolution(start: Grid, legs: Leg[], ...reasons: string[]): Solution & { answer: string } {
  const paragraphs: string[][] = [[]];
  for (const { moves, purpose, tiles } of legs) {
    paragraphs.at(-1)?.push(`Play ${moves} ${purpose}.`);
    if (tiles.length === 2) paragraphs.push([]);
  }
  const steps = paragraphs.filter(({ length }) => length > 0).map((sentences) => sentences.join(' '));
  return { steps: [...reasons, ...steps], answer: writeLetters(start, legs.map(({ moves }) => moves).join('')) };
}
