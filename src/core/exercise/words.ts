import { excerpt } from '../notation/reading.ts';
import { numeral } from '../words/phrases.ts';
import type { Field } from './question.ts';

export const sayEmptyAnswer = (): string => 'There is no answer to check yet.';

export const sayLongAnswer = (limit: number): string =>
  `An answer may have up to ${numeral(limit)} characters, and this has more.`;

export const sayUnreadable = (cause: string): string => `${cause} This does not count as an attempt.`;

export const sayBoardWaits = (): string =>
  'The board cannot show this text. Mend it or clear it to use the board again.';

export const sayReadAs = (value: string): string => `Read as ${value}.`;

export const sayStray = (text: string, expected: string): string => `“${excerpt(text)}” cannot be read. ${expected}`;

export const sayPress = (button: string): string => `To say that, empty this box and press “${button}”.`;

export const sayMissing = ({ label, options }: Field): string =>
  `“${label}” is still to be ${options ? 'chosen' : 'given'}.`;

/** The checker may leave out a title or a label and say so. An answer that has one is not read at all. */
export function sayLeftOut(notes: { kind: string }[]): string | undefined {
  const isDropped = notes.some(({ kind }) => ['ignoredLines', 'ignoredWords', 'rowLabels'].includes(kind));
  return isDropped ? 'Some of this is not part of an answer. Leave out titles, labels and working.' : undefined;
}

export const sayNotLoaded = (): string =>
  'This exercise could not be fetched. Check your connection and reload the page.';

export const sayOutOfBudget = (): string =>
  'I do not know whether this can be finished: the search that would tell is too long.';

export const statusNames = {
  untouched: 'Not started',
  begun: 'Begun',
  wrong: 'Not right yet',
  helped: 'Right, after the solution',
  right: 'Right',
  earlier: 'An earlier answer was right',
};

export const sayCheckNow = (): string => 'I see nothing wrong with this. Press Check.';
