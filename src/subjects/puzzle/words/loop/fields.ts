import { numeral } from '../../../../core/words/phrases.ts';
import { type MacrosProblem, mostMacros } from '../../notation/readMacros.ts';

export const macrosHint = `Up to ${mostMacros} moves such as A+3, A−1, B+ and B−`;

export function sayMacrosProblem(problem: MacrosProblem): string {
  switch (problem.kind) {
    case 'tooManyMacros':
      return `Up to ${mostMacros} moves are read.`;
    case 'notMacro':
      return `“${problem.text}” is not a move. Write moves such as A+3, A−1, B+ and B−.`;
    case 'badTurns':
      return `“${problem.text}” is out of range. Move A takes a number from 1 to 15, and move B only a sign.`;
  }
}

export const sayPathHint = (most: number): string => `Up to ${most} of the letters U, D, L and R`;

export const sayPathTooLong = (most: number): string => `This figure takes up to ${most} slides.`;

export const sayNotDirection = (letter: string): string =>
  `“${letter}” is not a direction. Write U, D, L or R for each step of the blank.`;

export const sayOffBoard = (number: number, letter: string): string =>
  `Slide ${numeral(number)}, ${letter}, would take the blank off the board.`;

export function sayTranspositionsHint(example: string, most: number): string {
  return `As in ${example}, on tiles 1 to ${most}`;
}

export function sayNotTranspositions(count: number, example: string, most: number): string {
  const wanted = count === 1 ? 'one transposition,' : 'two transpositions, each';
  return `Write ${wanted} of two different tiles from 1 to ${most}, as in ${example}.`;
}
