/** Something that code knows by its `id` and a reader by its `name`. Only the name may be reworded. */
export type Named = { id: string; name: string };

export function named<Id extends string>(names: Record<Id, string>): Record<Id, Named> {
  const entries = Object.entries<string>(names).map(([id, name]) => [id, { id, name }]);
  return Object.fromEntries(entries);
}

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
