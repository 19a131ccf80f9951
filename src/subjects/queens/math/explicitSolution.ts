import { staircase } from './staircase.steps.ts';

/** The column of each row's queen in a solution of order n, found without search. n is not 2 or 3. */
export function explicitSolution(n: number): number[] {
  return Array.from(staircase(n), ({ column }) => column);
}
