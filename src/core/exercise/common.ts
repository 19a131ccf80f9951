import { named } from '../words/named.ts';

/** Mistakes that any subject has. Its own are in its `words/slips.ts`. */
export const commonSlips = named({
  unfinished: 'Unfinished',
  gaveUpTooSoon: 'Gave up too soon',
  offTheBoard: 'Off the board',
});

/** The buttons that several kinds have. The last two make a claim. */
export const commonKeys = named({
  undo: 'Undo',
  restart: 'Start again',
  impossible: 'It cannot be done',
  solvable: 'It is solvable already',
});

/** How a claim is written in an answer. Saved work holds these words, so they stay if a button is reworded. */
export const claimText = { impossible: 'It cannot be done', solvable: 'It is solvable already' };
