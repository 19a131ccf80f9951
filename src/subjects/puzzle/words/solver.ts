import type { Shape } from '../../../core/math/grid.ts';
import { counted, numeral } from '../../../core/words/phrases.ts';
import { sayShape } from '../../../core/words/sayPlaces.ts';
import type { PuzzleCheck } from '../math/checkPuzzle.ts';
import { longestSide } from '../math/longestSide.ts';
import type { ShortestProgress } from '../math/shortest/solveShortest.ts';
import type { Method } from '../math/solve.ts';
import { sayPuzzleFinding, sayPuzzleVerdict } from './check.ts';

export const methodNames: Record<Method, string> = { shortest: 'Shortest', rows: 'Row by row', loop: 'Loop' };

const shapesTaken: Record<Method, string> = {
  shortest: '4×4 boards and boards of up to 12 cells',
  rows: `boards from 2×2 to ${longestSide}×${longestSide}`,
  loop: 'only 4×4 boards',
};

export function sayDeclined(method: Method, shape: Shape, instead?: Method): string {
  const advice = instead ? `The ${instead} method takes it.` : 'No method takes it.';
  return `The ${method} method takes ${shapesTaken[method]}, and this board is ${sayShape(shape)}. ${advice}`;
}

export const sayRefused = (check: PuzzleCheck, board: Shape): string =>
  [sayPuzzleVerdict(check, board), ...check.findings.slice(0, 2).map(sayPuzzleFinding)].join(' ');

export function saySolution(method: Method, length: number): string {
  if (length === 0) return 'The board is already solved.';
  const slides = counted(length, 'slide');
  if (method === 'shortest') return `Solved in ${slides}. No solution is shorter.`;
  return `Solved in ${slides}, ${method === 'rows' ? 'row by row' : 'by the moves A and B along the loop'}.`;
}

export const sayBound = (bound: number): string => `No solution has fewer than ${counted(bound, 'slide')}.`;

export function sayProgress(progress: ShortestProgress): string {
  if (progress.kind === 'tables') return `Building table ${progress.table} of ${progress.tables}.`;
  return `${sayBound(progress.bound)} ${numeral(progress.visited)} boards expanded.`;
}

export const sayMeanwhile = (length: number): string =>
  `Until a shortest solution is found, here is one of ${counted(length, 'slide')}, row by row.`;

export const sayShortestFound = (length: number): string => `The shortest has ${numeral(length)}.`;

export const sayNoShortest = `Shortest solutions are found for ${shapesTaken.shortest}.`;

export const sayWorking = 'Working out a solution.';
