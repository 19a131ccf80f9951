import type { Named } from '../../words/named.ts';
import { listed } from '../../words/phrases.ts';
import { type Part, refused, taken } from '../part.ts';
import { sayReadAs, sayStray } from '../words.ts';

/** `spelt` matches the option in an answer that is written as one line. Its button writes its id. */
export type Option = Named & { spelt: RegExp };

/** One of a few options, by buttons. The value is the option's id. */
export function choicePart(label: string, options: Option[]): Part<string> {
  const names = options.map(({ name }) => `“${name}”`).join(' or ');
  return {
    field: { label, options: options.map(({ id, name }) => ({ id, name })) },
    read(text) {
      const option = options.find(({ spelt }) => spelt.test(text));
      return option ? taken(option.id) : refused(sayStray(text, `Choose ${names}.`));
    },
    // The pressed button shows it.
    say: () => '',
  };
}

/** Any number of options that are named by letters, each at most once. */
export function lettersPart(letters: string[], format: string): Part<string[]> {
  return {
    field: { label: 'Your answer', format },
    empty: [],
    read(text) {
      if (/^none$/i.test(text)) return taken([]);
      const bare = text.replace(/^boards? |^[[({]|[\])}]$|\band\b|[\s,;&+]/gi, '');
      // Among capitals, a small letter is a word: “e” and “a” mean “and” in other languages.
      const named = [...(/[A-Z]/.test(bare) ? bare : bare.toUpperCase())];
      const chosen = letters.filter((letter) => named.includes(letter));
      return chosen.length > 0 && chosen.length === named.length
        ? taken(chosen)
        : refused(sayStray(text, `Name each by its letter, ${letters[0]} to ${letters.at(-1)}, and only once.`));
    },
    say: (chosen) => sayReadAs(listed(chosen) || 'none'),
  };
}

/**
 * A button that stays pressed, and answers in the place of a board. The board keeps its work, and `meaning` says what
 * becomes of that. `written` is how the first edition's button wrote the claim beside the board's text.
 */
export function claimPart(key: Named, written: string, alone: RegExp, meaning: string): Part<string> {
  const { field, read } = choicePart('Or', [{ ...key, spelt: new RegExp(`^${written}$`) }]);
  return { field, read, empty: '', alone, say: () => meaning };
}

const cannot =
  /^(?:no|(?:(?:it|this)(?: is|'s) )?(?:impossible|unsolvable|not (?:possible|solvable))|(?:(?:it|this) )?can(?: ?not|'?t) be (?:done|solved|completed)|(?:there is )?no solution)[.!]?$/i;

export const impossible: Named = { id: 'impossible', name: 'It cannot be done' };

/** If the claim is to be `shown`, the board is marked too. */
export function impossiblePart(shown = false): Part<string> {
  const board = shown ? 'Your moves are marked with it.' : 'Your work on the board is kept, and is not marked.';
  const part = claimPart(impossible, 'It cannot be done', cannot, `Your answer is that it cannot be done. ${board}`);
  return shown ? { ...part, field: { ...part.field, label: 'Then, if so' } } : part;
}
