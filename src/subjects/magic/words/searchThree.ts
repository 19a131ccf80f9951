import { capitalised, counted, numeral } from '../../../core/words/phrases.ts';
import { sayLine } from '../../../core/words/sayLine.ts';
import { sayCell } from '../../../core/words/sayPlaces.ts';
import type { SearchStep } from '../math/searchThree.steps.ts';

export function saySearchStart(target: number): string {
  return `The search fills the cells in reading order, and wants every line to sum to ${target}.`;
}

export function saySearchEnd(found: number): string {
  return `Every choice has now been tried, and ${found === 0 ? 'none gave a square' : `they gave ${counted(found, 'square')}`}.`;
}

/** `wentBack` tells that the step replaces an earlier choice. */
export function saySearchStep(step: SearchStep, target: number, wentBack: boolean): string {
  if (step.label === 'found') return `All eight lines sum to ${target}. Keep this square, and search on.`;
  const { number, cell } = step;
  if (step.label === 'choose') {
    return wentBack
      ? `Go back to ${sayCell(cell)}, the latest choice with a number left to try, and try ${number}.`
      : `No line ends in ${sayCell(cell)}, so there is a choice. Try ${number}, the least unused number.`;
  }
  const line = sayLine(step.line);
  if (step.label === 'force') return `To reach ${target}, ${line} needs ${number}, which is unused.`;
  if (step.label === 'clash') return `The number here has to be ${number}, but then ${line} does not sum to ${target}.`;
  const reason = number >= 1 && number <= 9 ? 'is already used' : 'is not among 1 to 9';
  return `${capitalised(line)} needs ${numeral(number)}, which ${reason}. This is a dead end.`;
}
