import type { Cell, Shape } from '../../../core/math/grid.ts';
import { capitalised, counted, listed, numeral } from '../../../core/words/phrases.ts';
import { sayShape } from '../../../core/words/sayPlaces.ts';
import type { Direction } from '../math/checkQueens.ts';

export const directionNames: Record<Direction, string> = {
  row: 'rows',
  column: 'columns',
  falling: 'falling diagonals',
  rising: 'rising diagonals',
};

/** How the reader's own attempt stands. `free` counts the squares that no queen holds or attacks. */
export function sayAttempt(shape: Shape, queens: number, attacks: number, free: number): string {
  const wanted = Math.min(shape.rows, shape.columns);
  if (attacks > 0) {
    return `${counted(attacks, 'pair of queens shares', 'pairs of queens share')} a line. Choose a queen to take her off.`;
  }
  if (queens === wanted) return `Solved: ${counted(queens, 'queen')} on the ${sayShape(shape)} board, and no attack.`;
  if (queens === 0) return `The aim is ${counted(wanted, 'queen')}. Choose a square for the first.`;
  if (free === 0) return `Every square is attacked, with only ${queens} of ${wanted} queens placed. Take one back.`;
  return `${queens} of ${wanted} placed, and ${counted(free, 'square is', 'squares are')} still free.`;
}

export function sayMatrix(n: number, total: number, overfull: Direction[]): string {
  const entries = `The entries total ${total}${total === n ? '' : `, not ${n}`}`;
  if (overfull.length === 0) return `${entries}, and no line sums to more than 1.${total === n ? ' A solution!' : ''}`;
  return `${entries}. A sum is above 1 among the ${listed(overfull.map((direction) => directionNames[direction]))}.`;
}

export type Repeat = { direction: Direction; value: number; queens: Cell[] };

const numberNames: Record<Direction, string> = { row: 'row', column: 'column', falling: 'difference', rising: 'sum' };

export function sayRepeats(repeats: Repeat[]): string {
  if (repeats.length === 0) return 'No column, difference or sum is repeated, so this is a solution.';
  const shown = repeats.slice(0, 2).map(({ direction, value, queens }) => {
    const rows = listed(queens.map(({ row }) => String(row)));
    return `rows ${rows} have the same ${numberNames[direction]}, ${numeral(value)}.`;
  });
  const others = repeats.length - shown.length;
  const more = others > 0 ? [`That leaves ${counted(others, 'more repeat')} to find.`] : [];
  return [...shown.map(capitalised), ...more].join(' ');
}

/** All that can be seen on a board with one queen in each row. */
export function saySmallBoard(columns: number[], attacks: [Cell, Cell][]): string {
  const pairs = attacks.map(([a, b]) => `rows ${a.row} and ${b.row}`).join('; ');
  return `Queens in columns ${columns.join(', ')}. ${pairs ? `Attacks: ${pairs}` : 'No attacks'}.`;
}

export function saySurvivors(boards: number, solutions: number): string {
  const all = `Of the ${boards} boards with one queen in each row and column`;
  return solutions === 0 ? `${all}, every one has a shared diagonal.` : `${all}, ${solutions} are solutions.`;
}
