import type { MovesProblem } from '../notation/readMoves.ts';

export const sayLetters = (): string =>
  'U, D, L and R name the way that the blank moves. The tile goes the opposite way.';

export const saySolvedBoard = (): string => 'The solved board has the tiles in reading order and the blank last.';

export const sayLoopConvention = (): string =>
  'The loop starts in the top left corner and follows the arrows. The small numbers are its places.';

export const sayCountConvention = (): string =>
  'The count is the number of inversions in reading order, without the blank, plus the number of rows below the blank if the width is even.';

export const sayMacroConvention = (): string =>
  'Moves are played from left to right. A+k takes every tile back k places, and A−k forward. B+ turns x, y, z at places 9, 10 and 11 into y, z, x, and B− into z, x, y.';

export const sayMacroFormat = (): string => 'Write moves such as A+3\u00a0B−\u00a0A−3.';

export function sayHowToSlide(blanks: number): string {
  return blanks === 1
    ? 'Press a tile to slide it, use the arrow keys, or type here.'
    : 'Press a tile to slide it, or type here. The arrow keys move one blank, and Space chooses the other.';
}

export function sayMovesFormat(blanks: number): string {
  return blanks === 1
    ? 'Write letters, as in LURD, or the numbers of the tiles that slide.'
    : 'Write the numbers of the tiles that slide, in order. If a tile touches both blanks, add the way that its blank moves (U, D, L or R), as in 5U.';
}

export function sayMovesProblem(problem: MovesProblem, blanks: number): string {
  if (problem.kind === 'notMove')
    return `“${problem.text}” is not a slide. Write U, D, L and R, or the numbers of tiles.`;
  return blanks === 1
    ? 'Write the slides all as letters, as in LLUR, or all as the numbers of tiles.'
    : 'With two blanks a letter alone is not enough. Name each tile that slides, as in 5 or 5U.';
}

export const sayClaimRefuted = (): string => 'Your own moves do it. Take back your claim that it cannot be done.';

export const sayStart = 'The start';
