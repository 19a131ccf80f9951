import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../core/storage/file.ts';
import type { Opened } from '../core/storage/format.ts';
import { sayFormatProblem } from '../core/words/storage.ts';
import { openLink } from '../features/classroom/files.ts';
import { gradebookCsv } from '../features/classroom/marking/csv.ts';
import { answersWhere, decided } from '../features/classroom/marking/decided.ts';
import { markClass } from '../features/classroom/marking/markClass.ts';
import { entriesFor, readFiles } from '../features/classroom/marking/readFiles.ts';
import { openSaved, piledOn, type SavedMarking, unmarked } from '../features/classroom/marking/saved.ts';
import {
  type ClassProgress,
  isMarkedAnyway,
  sayMarked,
  sayNotice,
  sayProgress,
  sayUnmarkedCount,
  sayUnread,
  sayUnreadCount,
  sayWaiting,
  sayWarning,
  titleOf,
} from '../features/classroom/words/marking.ts';
import { fail, failToRead } from './fail.ts';
import { type FillOptions, fillGradebook } from './fillGradebook.ts';
import { showProgress } from './showProgress.ts';

/** A file that cannot be opened fails only when it is read, and is named then. */
function sourceAt(name: string): Source {
  try {
    return { name, size: statSync(name).size, arrayBuffer: async () => new Uint8Array(readFileSync(name)).buffer };
  } catch (error) {
    return { name, size: 0, arrayBuffer: () => Promise.reject(error) };
  }
}

/** A file, or every file below a folder. */
function sourcesAt(name: string): Source[] {
  try {
    return readdirSync(name).flatMap((entry) => sourcesAt(join(name, entry)));
  } catch {
    return [sourceAt(name)];
  }
}

function showMarking(progress?: ClassProgress): void {
  if (process.stderr.isTTY) showProgress(progress && sayProgress(progress));
}

/** Students choose the names of their files and the titles in them, which must not steer the terminal. */
function say(line: string): void {
  process.stderr.write(`${line.replace(/\p{Cc}/gu, ' ')}\n`);
}

type GradeOptions = FillOptions & { gradebook?: string };

async function gradeOrThrow(named: string, handIns: string[], options: GradeOptions): Promise<void> {
  const isLink = /^https?:\/\//.test(named);
  if (!isLink && statSync(named).isDirectory()) return fail(`${named} is a folder. Name the assignment first.`);
  const opened: Opened<SavedMarking> = isLink ? unmarked(openLink(named)) : await openSaved(sourceAt(named));
  if (!opened.ok) return fail(sayFormatProblem(opened.problem, isLink ? 'The link' : named, 'an assignment'));

  const { assignment, decisions } = opened.data;
  const brought = await readFiles(handIns.flatMap(sourcesAt), showMarking);
  const { pile } = piledOn(opened.data.pile, entriesFor(assignment, brought));
  const gradebook = decided(await markClass({ assignment, pile, decisions }, showMarking), decisions);
  const { rows, notices } = gradebook;
  showMarking();
  for (const notice of notices) say(`${notice.file}: ${sayNotice(notice)}`);
  if (rows.length === 0) return fail('There is no hand-in for this assignment among these files.');

  const filled =
    options.gradebook === undefined
      ? undefined
      : await fillGradebook(sourceAt(options.gradebook), titleOf(assignment.title), gradebook, options);
  for (const row of rows) if (row.warning) say(`${row.student}: ${sayWarning(row)}`);
  const left = answersWhere(gradebook, ({ unread, waits }) => unread || waits);
  for (const { row, question, mark } of left) {
    say(`${row.student}, question ${question + 1}. ${mark.unread ? sayUnread(mark.unread) : sayWaiting(mark.waits)}`);
  }
  const waiting = left.filter(({ mark }) => mark.waits).length;
  say(sayMarked(rows.length, notices));
  if (left.length > waiting) say(sayUnreadCount(left.length - waiting));
  if (waiting > 0) say(sayUnmarkedCount(waiting));
  for (const line of filled?.lines ?? []) say(line);
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => code === 'EPIPE' || fail(message));
  process.stdout.write(filled?.bytes ?? gradebookCsv(gradebook));
  process.exitCode = notices.every(isMarkedAnyway) && waiting === 0 && (filled?.isWhole ?? true) ? 0 : 1;
}

export async function grade(assignment: string, handIns: string[], options: GradeOptions): Promise<void> {
  if (options.gradebook === undefined && (options.column ?? options.outOf) !== undefined)
    return fail('--column and --out-of go with --gradebook.');
  try {
    await gradeOrThrow(assignment, handIns, options);
  } catch (error) {
    // Of the files, only the assignment's can throw: a hand-in that cannot be read gets a notice.
    if ((error as NodeJS.ErrnoException).syscall) failToRead(assignment, error);
    else fail((error as Error).message);
  }
}
