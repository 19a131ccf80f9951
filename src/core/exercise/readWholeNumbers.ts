import { cellsOf, wholeNumbers } from '../notation/cells.ts';
import { plainText } from '../notation/plainText.ts';
import { sayTextProblem } from '../words/sayText.ts';
import { longestAnswer } from './limits.ts';
import type { Read } from './marking.ts';
import { sayLongAnswer } from './words.ts';

/** The numbers of an answer in the order written, whatever brackets, commas and words for places part them. */
export function readWholeNumbers(answer: string): Read<number[]> {
  const bare = answer.replace(/\b(?:and|then|with|row|col(?:umn)?)\b|[rc](?=\d)|[()[\]{},;\n↔→]|\.\s*$/gi, ' ');
  if (bare.trim() === '') return { ok: true, value: [] };
  const plain = plainText(bare, longestAnswer);
  const read = plain.ok ? wholeNumbers(cellsOf(plain.value)) : plain;
  return read.ok ? read : { ok: false, message: sayTextProblem(read.problem, sayLongAnswer(longestAnswer)) };
}
