import { cellsOf, hasWord } from './cells.ts';
import { failedNumber, ignoredLines } from './findBody.ts';
import { plainSigns } from './plainText.ts';
import type { Success } from './reading.ts';
import { stripRemarks } from './stripRemarks.ts';

/** A line with a word in it may still be data that was mistyped, which must not be lost. */
function isData(line: string): boolean {
  if (!hasWord(line)) return /[\d._]/.test(line);
  const cells = cellsOf(line);
  return 2 * cells.filter((cell) => /^[-\d._]+$/.test(cell) || failedNumber.test(cell)).length > cells.length;
}

/**
 * For data that has no words, and is no table of numbers: the text without its remarks, and without the lines of words
 * above and below it. Any other word stays, for the reader to name.
 */
export function withoutTitles(text: string): Success<string> {
  const { value, notes } = stripRemarks(plainSigns(text.normalize('NFKC')));
  const lines = value.split('\n');
  const [first, last] = [lines.findIndex(isData), lines.findLastIndex(isData)];
  const isTitle = (line: string, index: number): boolean =>
    first >= 0 && (index < first || index > last) && hasWord(line);
  return {
    ok: true,
    value: lines.filter((line, index) => !isTitle(line, index)).join('\n'),
    notes: [...notes, ...ignoredLines(lines.filter(isTitle).map((line) => [line.replace(/^[\s,;]+|[\s,;]+$/g, '')]))],
  };
}
