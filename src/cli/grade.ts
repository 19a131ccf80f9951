import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sayFormatProblem } from '../core/words/storage.ts';
import { assignmentFormat } from '../features/classroom/assignment.ts';
import { openFile, openLink, type Source } from '../features/classroom/files.ts';
import { gradebookCsv } from '../features/classroom/gradebookCsv.ts';
import { markClass, unreadIn } from '../features/classroom/markClass.ts';
import {
  type MarkingProgress,
  sayMarked,
  sayNotice,
  sayProgress,
  sayUnread,
  sayUnreadCount,
} from '../features/classroom/words/marking.ts';
import { fail, failToRead } from './fail.ts';
import { showProgress } from './showProgress.ts';

/** A file, or every file below a folder. One that cannot be opened fails only when it is read, and is named then. */
function sourcesAt(name: string): Source[] {
  try {
    const stats = statSync(name);
    if (stats.isDirectory()) return readdirSync(name).flatMap((entry) => sourcesAt(join(name, entry)));
    return [{ name, size: stats.size, arrayBuffer: async () => new Uint8Array(readFileSync(name)).buffer }];
  } catch (error) {
    return [{ name, size: 0, arrayBuffer: () => Promise.reject(error) }];
  }
}

function showMarking(progress?: MarkingProgress): void {
  if (process.stderr.isTTY) showProgress(progress && sayProgress(progress));
}

/** Students choose the names of their files and the titles in them, which must not steer the terminal. */
function say(line: string): void {
  process.stderr.write(`${line.replace(/\p{Cc}/gu, ' ')}\n`);
}

async function gradeOrThrow(named: string, handIns: string[]): Promise<void> {
  const isLink = /^https?:\/\//.test(named);
  if (!isLink && statSync(named).isDirectory()) return fail(`${named} is a folder. Name the assignment first.`);
  const opened = isLink ? openLink(named) : await openFile(assignmentFormat, sourcesAt(named)[0]);
  if (!opened.ok) return fail(sayFormatProblem(opened.problem, isLink ? 'The link' : named, 'an assignment'));

  const gradebook = await markClass(opened.data, handIns.flatMap(sourcesAt), showMarking);
  const { rows, notices } = gradebook;
  showMarking();
  for (const notice of notices) say(`${notice.file}: ${sayNotice(notice)}`);
  if (rows.length === 0) return fail('There is no hand-in for this assignment among these files.');
  const unread = unreadIn(rows);
  for (const one of unread) say(`${one.row.student}, question ${one.question + 1}. ${sayUnread(one)}`);
  say(sayMarked(rows.length, notices));
  if (unread.length > 0) say(sayUnreadCount(unread.length));
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => code === 'EPIPE' || fail(message));
  process.stdout.write(gradebookCsv(gradebook));
  process.exitCode = notices.every(({ kind }) => ['copy', 'earlier', 'edited'].includes(kind)) ? 0 : 1;
}

export async function grade(assignment: string, handIns: string[]): Promise<void> {
  try {
    await gradeOrThrow(assignment, handIns);
  } catch (error) {
    // Of the files, only the assignment's can throw: a hand-in that cannot be read gets a notice.
    if ((error as NodeJS.ErrnoException).syscall) failToRead(assignment, error);
    else fail((error as Error).message);
  }
}
