import { numeral } from '../words/phrases.ts';

export const sayEmptyAnswer = (): string => 'There is no answer to check yet.';

export const sayLongAnswer = (limit: number): string =>
  `An answer may have up to ${numeral(limit)} characters, and this has more.`;

export const sayUnreadable = (cause: string): string => `${cause} This does not count as an attempt.`;

export const sayBoardWaits = (mayCheck: boolean): string =>
  `The board cannot show this text. Finish it or clear it to use the board again${mayCheck ? '; Check says what is in the way' : ''}.`;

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
};

export const sayCheckNow = (): string => 'I see nothing wrong with this. Press Check.';
