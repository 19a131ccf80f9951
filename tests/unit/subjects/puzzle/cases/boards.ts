// The puzzle restated by brute force, for the cases of the kinds. A board is a square list, with 0 for a blank.
import { inversionsOf, upTo } from '../../../brute.ts';
import { wordsOver } from '../../permutation/cases/rows.ts';

const steps = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

export const solvedCells = (size) => [...upTo(size - 1), 0];

/** The board after the letters, or nothing if one cannot be played. */
export function played(cells, letters, blank = cells.indexOf(0)) {
  const [board, side] = [[...cells], Math.sqrt(cells.length)];
  for (const letter of letters) {
    const [row, column] = [Math.floor(blank / side) + steps[letter][0], (blank % side) + steps[letter][1]];
    if (Math.min(row, column) < 0 || Math.max(row, column) >= side) return undefined;
    [board[blank], board[row * side + column]] = [board[row * side + column], 0];
    blank = row * side + column;
  }
  return board;
}

const lettersOf = (answer) => answer.replaceAll(' ', '');

export const mirrored = (letters) => letters.replace(/[UDLR]/g, (letter) => 'DURL'['UDLR'.indexOf(letter)]);

export function slidingSlips(answer) {
  if (answer.includes('cannot')) return {};
  return {
    tilesDirectionForTheBlanks: mirrored(answer),
    offTheBoard: `${answer} LLLLL`,
    unfinished: answer.slice(0, -1),
  };
}

/** A solution with every short ending in place of its own. */
export function endings(cells, answer, isDone) {
  const stem = lettersOf(answer).slice(0, -2);
  return wordsOver([...'UDLR'], 4).map((ending) => {
    const letters = stem + ending.join('');
    const board = played(cells, letters);
    return [letters, Boolean(board) && isDone(board, letters)];
  });
}

/** Whether the parity of all the cells agrees with the blank's distance from home. */
export function isSolvable(cells) {
  const [side, blank] = [Math.sqrt(cells.length), cells.indexOf(0)];
  return (
    (inversionsOf(cells.map((tile) => tile || cells.length)) + Math.floor(blank / side) + (blank % side)) % 2 === 0
  );
}

export const tilesOnly = (cells) => cells.filter(Boolean);

export const rowsBelow = (cells) =>
  Math.sqrt(cells.length) - 1 - Math.floor(cells.indexOf(0) / Math.sqrt(cells.length));

export const alongLoop = (cells) =>
  [0, 1, 2, 3, 7, 6, 5, 9, 10, 11, 14, 13, 12, 8, 4, 15].map((index) => cells[index] || 16);

export const loopSum = (cells) => inversionsOf(alongLoop(cells)) + rowsBelow(cells) + 3 - (cells.indexOf(0) % 4);

/** Every number below 130 with each verdict. */
export const verdicts = (count, solvable) =>
  upTo(130, 0).flatMap((n) => [
    [`${n} solvable`, n === count && solvable],
    [`${n} not solvable`, n === count && !solvable],
  ]);

export const withVerdict = (count) => `${count}, ${count % 2 === 0 ? 'solvable' : 'unsolvable'}`;

/** The tiles along the loop after moves such as A+3 and B−, by the definition of their effect. */
export function afterMacros(cells, macros) {
  return macros.reduce(
    (row, macro) => {
      const [x, y, z] = row.slice(8, 11);
      if (macro[0] === 'B') return row.toSpliced(8, 3, ...(macro === 'B+' ? [y, z, x] : [z, x, y]));
      const turns = (Number(macro.slice(1).replace('−', '-')) + 15) % 15;
      return [...row.slice(turns), ...row.slice(0, turns)];
    },
    alongLoop(cells).slice(0, 15),
  );
}

export const everyMacro = ['B+', 'B−', ...upTo(7).flatMap((k) => [`A+${k}`, `A−${k}`])];

export const flipped = (answer, name) =>
  answer.replace(new RegExp(`${name}(.)`, 'g'), (_, sign) => name + (sign === '+' ? '−' : '+'));

/** A solution with every ending of up to two moves in place of its last. */
export const macroEndings = (cells, answer, isDone) =>
  wordsOver(everyMacro, 2)
    .map((ending) => [...answer.split(' ').slice(0, -1), ...ending])
    .map((macros) => [macros.join(' '), isDone(afterMacros(cells, macros))]);
