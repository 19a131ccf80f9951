import { openText, type Source, textOf } from '../../../core/storage/file.ts';
import { type Assignment, assignmentFormat, hasSameQuestions } from '../assignment.ts';
import { handInFormat } from '../handIn.ts';
import { limits } from '../limits.ts';
import { isReceipt, senderOf } from '../platforms/sender.ts';
import type { ClassProgress } from '../words/marking.ts';
import { type Entry, markingFormat } from './saved.ts';
import { unpackArchives } from './unpackArchives.ts';

type AssignmentFile = { file: string; assignment: Assignment };

/** Files as they were read. */
export type Brought = { entries: Entry[]; assignments: AssignmentFile[] };

async function read(source: Source): Promise<Entry | AssignmentFile | undefined> {
  const file = source.name;
  if (source.size > limits.fileBytes) return { file, problem: 'tooLarge' };
  const text = await textOf(source).catch(() => undefined);
  if (text === undefined) return { file, problem: 'unopened' };
  const isMeant = text.includes('permutarium/');
  if (!isMeant && isReceipt(file)) return undefined;
  const plain = openText(handInFormat, text);
  const isHtml = !plain.ok && isMeant && /\.html?$|\.txt$/i.test(file) && /<\w|&#?\w+;/.test(text);
  const opened = isHtml ? openText(handInFormat, (await import('./pastedText.ts')).pastedText(text)) : plain;
  if (opened.ok) return { file, handIn: opened.data };
  // Beside a hand-in, only what looks like one can be a damaged one.
  if (!isMeant && senderOf(file) && !/\.json$/i.test(file)) return { file, problem: 'foreign' };
  const set = openText(assignmentFormat, text);
  if (set.ok) return { file, assignment: set.data };
  // A saved marking holds marks, so it is never taken from among the students' files.
  return { file, problem: openText(markingFormat, text).ok ? 'marking' : opened.problem };
}

export async function readFiles(sources: Source[], report?: (progress: ClassProgress) => void): Promise<Brought> {
  const { files, refused } = await unpackArchives(sources);
  const brought: Brought = { entries: refused, assignments: [] };
  for (const [done, file] of files.entries()) {
    report?.({ stage: 'reading', done, total: files.length });
    const found = await read(file);
    if (!found) continue;
    if ('assignment' in found) brought.assignments.push(found);
    else brought.entries.push(found);
  }
  return brought;
}

/** The assignment's own file often lies in the same folder, and is no fault. */
export function entriesFor(assignment: Assignment, { entries, assignments }: Brought): Entry[] {
  const others = assignments.filter((other) => !hasSameQuestions(other.assignment, assignment));
  return [...entries, ...others.map(({ file }): Entry => ({ file, problem: 'assignment' }))];
}
