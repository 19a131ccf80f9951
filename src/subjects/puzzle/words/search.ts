import { counted, numeral } from '../../../core/words/phrases.ts';
import type { SearchStep } from '../math/shortest/idaStar.steps.ts';
import type { HeuristicName } from '../math/shortest/standings.ts';

export const heuristicNames: Record<HeuristicName, string> = {
  manhattan: 'Manhattan distance',
  linearConflict: 'Linear conflict',
  patternDatabases: 'Pattern databases',
};

export const sayDistance = (distance: number, boards: number): string =>
  distance === 0
    ? 'This is the solved board, the only one at distance 0.'
    : `This board needs ${counted(distance, 'slide')}. It is one of ${numeral(boards)} at that distance.`;

export const saySearchStart = 'The search has not begun. Its first bound will be the estimate of this board.';

export function saySearchStep(step: SearchStep, isFirst: boolean): string {
  if (step.label === 'deepen') {
    return isFirst
      ? `The first bound is ${step.bound}: no solution can be shorter than the estimate.`
      : `No solution fits within ${step.bound - 2}. The bound rises to ${step.bound}, and the search starts again.`;
  }
  const { label, moves, estimate, bound } = step;
  if (label === 'solved')
    return `Solved in ${counted(moves.length, 'slide')}. No smaller bound allowed a solution, so this is a shortest.`;
  const total = `${counted(moves.length, 'slide')} made and at least ${estimate} to go make ${moves.length + estimate}`;
  return label === 'cut'
    ? `${total}, which is over the bound of ${bound}. This path is cut off.`
    : `${total}, which is within the bound of ${bound}. The search goes on from here.`;
}

export const sayStanding = (bound: number, length?: number): string =>
  length === undefined ? `at bound ${bound}` : `solved in ${length}`;

export const sayRacing = 'The three searches take turns.';
