import { hasRepeats } from '../../../core/math/hasRepeats.ts';
import { groupsOf } from '../../../core/notation/groupsOf.ts';
import { plainSigns } from '../../../core/notation/plainText.ts';
import { excerpt, failure, type Success } from '../../../core/notation/reading.ts';
import { stripRemarks } from '../../../core/notation/stripRemarks.ts';

export type OptionsProblem = { kind: 'empty' } | { kind: 'notOption' | 'repeatedItem' | 'twoWays'; text: string };

/** The options of an exact cover, each a word of capitals. They may be written "AD BEF", or as lists: "{A, D}, {B, E, F}". */
export function readOptions(text: string): Success<string[]> | { ok: false; problem: OptionsProblem } {
  const { value, notes } = stripRemarks(plainSigns(text.normalize('NFKC')));
  const groups = groupsOf(value);
  const written = groups.flat();
  if (written.length === 0) return failure({ kind: 'empty' });
  const refuse = (kind: Exclude<OptionsProblem['kind'], 'empty'>, word: string) =>
    failure({ kind, text: excerpt(word) });

  // Among capitals, a word in small letters is a title or a remark, though it could be read as items.
  const hasCapitals = written.some((word) => /^[A-Z]+$/.test(word));
  const stray = written.find((word) => !(hasCapitals ? /^[A-Z]+$/ : /^[a-z]+$/i).test(word));
  if (stray) return refuse('notOption', stray);
  const isLetter = (word: string): boolean => word.length === 1;
  const list = (groups.length > 1 || /[[({]/.test(value)) && groups.find((group) => group[1] && group.every(isLetter));
  if (list && !written.every(isLetter)) return refuse('twoWays', list.join(' '));
  const options = (list ? groups.map((group) => group.join('')) : written).map((word) => word.toUpperCase());
  const repeating = options.find((word) => hasRepeats([...word]));
  return repeating ? refuse('repeatedItem', repeating) : { ok: true, value: options, notes };
}
