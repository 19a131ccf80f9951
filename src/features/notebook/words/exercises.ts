import { counted } from '../../../core/words/phrases.ts';

export function sayNoFunction(name: string): string {
  return `The exercise needs a function named ${name}, and your code has none.`;
}

export function sayWithheld(name: string): string {
  return `The library’s ${name} would do this exercise for you, so it does not run here. Write the steps yourself.`;
}

export function sayPassed(cases: number): string {
  return `Correct: your function is right on all ${counted(cases, 'input')} tried.`;
}

export const differencesLit = 'The cells that differ are lit.';

/** The call follows. */
export function sayFailed(threw: boolean): string {
  return `Not yet. The smallest case in which your function ${threw ? 'throws an error' : 'goes wrong'} is`;
}

export function sayReached(call: string): string {
  return `Your function was working on ${call}.`;
}
