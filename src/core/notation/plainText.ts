import { limits } from '../math/limits.ts';
import { holdsMoreThan } from './holdsMoreThan.ts';
import { isNotText } from './isNotText.ts';
import { failure, noting, type Reading } from './reading.ts';
import { stripRemarks } from './stripRemarks.ts';
import { ungroup } from './ungroup.ts';

/** Without invisible characters, and with plain line ends, digits, dashes and quotation marks. */
export function plainSigns(text: string): string {
  return text
    .replace(/[\ufeff\u200b-\u200f\u202a-\u202e\u2060\u00ad]|\ufe0e|\ufe0f/g, '')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[“”„]/g, '"')
    .replaceAll('、', ',');
}

/** Line by line, because one replacement in a whole padded table holds millions of pieces at once. */
function singleSpaced(text: string): string {
  return text.includes('  ') ? text.replace(/[^\n]+/g, (line) => line.split(/ +/).join(' ')) : text;
}

/**
 * The first step of every reader: refuses what is not text or is plainly past a limit, and gives the
 * lines of the rest with plain digits, spaces and signs, and without markup or remarks.
 */
export function plainText(text: string, mostEntries: number): Reading<string> {
  if (text.length > limits.bytes) return failure({ kind: 'tooMuchText' });
  // DOS ended a text file with a control character, and some programs still do.
  const content = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  if (isNotText(content)) return failure({ kind: 'notText' });
  if (holdsMoreThan(content, mostEntries)) return failure({ kind: 'tooMany' });
  const plain = plainSigns(content);
  const ungrouped = ungroup(plain);
  const spaced = ungrouped.replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, ' ');
  if (!/[^\s,;"]/.test(spaced)) return failure({ kind: 'empty' });
  const read = stripRemarks(singleSpaced(spaced));
  return ungrouped.length < plain.length ? noting([{ kind: 'ungrouped' }], read) : read;
}
