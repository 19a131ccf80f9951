import { keyOf } from '../exercises/spec.ts';
import { type Assignment, assignmentFormat } from './assignment.ts';
import { openText, type Source, textOf } from './files.ts';
import { answerTo, fitOf, type HandIn, handInFormat } from './handIn.ts';
import { limits } from './limits.ts';
import { byText, normalId, sortKey } from './studentId.ts';
import { unpackArchives } from './unpackArchives.ts';
import { type Notice, sayTooManyFiles } from './words/marking.ts';

export type Received = { file: string; handIn: HandIn };

/** Gives nothing for the assignment's own file, which often lies in the same folder. */
async function receive(source: Source, assignment: Assignment): Promise<Received | Notice | undefined> {
  const file = source.name;
  if (source.size > limits.fileBytes) return { kind: 'tooLarge', file };
  const text = await textOf(source).catch(() => undefined);
  if (text === undefined) return { kind: 'unopened', file };
  const opened = openText(handInFormat, text);
  if (opened.ok) {
    const { student, title } = opened.data;
    const isOther = fitOf(opened.data, assignment) === 'other';
    return isOther ? { kind: 'other', file, student, title } : { file, handIn: opened.data };
  }
  const set = openText(assignmentFormat, text);
  if (!set.ok) return { kind: opened.problem, file };
  const keys = ({ questions }: Assignment): string => questions.map(keyOf).join();
  return keys(set.data) === keys(assignment) ? undefined : { kind: 'assignment', file };
}

const contentOf = ({ handIn }: Received): string => JSON.stringify(handIn.answers);

/** Ties go by content, so that the order and the names of the files change no mark. */
const latestFirst = (a: Received, b: Received): number =>
  byText(b.handIn.at, a.handIn.at) ||
  byText(JSON.stringify(a.handIn), JSON.stringify(b.handIn)) ||
  byText(a.file, b.file);

function noticesOn([latest, ...earlier]: Received[], assignment: Assignment): Notice[] {
  const { file: kept, handIn } = latest;
  const { student, title } = handIn;
  const numbers = (holds: (answer: string | undefined, index: number) => unknown): number[] =>
    assignment.questions.flatMap((assigned, index) => (holds(answerTo(assigned, handIn), index) ? [index + 1] : []));
  const notices = earlier.map((other): Notice => {
    if (contentOf(other) === contentOf(latest)) return { kind: 'copy', file: other.file, student, kept };
    const lost = numbers(
      (answer, index) => !answer?.trim() && answerTo(assignment.questions[index], other.handIn)?.trim(),
    );
    return { kind: 'earlier', file: other.file, student, kept, lost };
  });
  if (fitOf(handIn, assignment) === 'same') return notices;
  return [...notices, { kind: 'edited', file: kept, title, lacking: numbers((answer) => answer === undefined) }];
}

/** Each student's latest hand-in, in the order of their IDs, and a notice for every file that needs one. */
export async function collect(
  assignment: Assignment,
  sources: Source[],
  report?: (done: number, total: number) => void,
): Promise<{ received: Received[]; notices: Notice[] }> {
  const { files, notices } = await unpackArchives(sources);
  if (files.length > limits.files) throw new RangeError(sayTooManyFiles(files.length, limits.files));
  const byStudent = new Map<string, Received[]>();
  for (const [index, file] of files.entries()) {
    report?.(index, files.length);
    const outcome = await receive(file, assignment);
    if (outcome && 'kind' in outcome) notices.push(outcome);
    else if (outcome) {
      const id = normalId(outcome.handIn.student);
      if (!byStudent.get(id)?.push(outcome)) byStudent.set(id, [outcome]);
    }
  }
  const piles = [...byStudent]
    .map(([id, pile]) => ({ key: sortKey(id), pile: pile.sort(latestFirst) }))
    .sort((a, b) => byText(a.key, b.key));
  return {
    received: piles.map(({ pile }) => pile[0]),
    notices: [...notices, ...piles.flatMap(({ pile }) => noticesOn(pile, assignment))],
  };
}
