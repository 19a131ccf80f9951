import type { Kind } from '../../core/exercise/kind.ts';
import type { Named } from '../../core/words/named.ts';
import { pose } from '../exercises/pose.ts';
import { type AssignedQuestion, type Assignment, specFor, totalOf } from './assignment.ts';
import { collect } from './collect.ts';
import type { Source } from './files.ts';
import { answerTo, type HandIn } from './handIn.ts';
import { loadKinds } from './loadKinds.ts';
import { type MarkingProgress, type Notice, type Unread, unreadableSlip, type Verdict } from './words/marking.ts';

/** `slips` names each sort of mistake once, however often the answer makes it. `unread` is why it has no mark. */
export type Mark = { answer: string; verdict: Verdict; points: number; slips: Named[]; unread?: Unread };

export type Row = { student: string; file: string; at: string; marks: Mark[]; total: number };

export type Gradebook = {
  questions: { title: string; points: number }[];
  rows: Row[];
  notices: Notice[];
};

function markOf(kind: Kind<unknown>, assigned: AssignedQuestion, handIn: HandIn): Mark {
  const answer = answerTo(assigned, handIn) ?? '';
  if (answer.trim() === '') return { answer, verdict: 'blank', points: 0, slips: [] };
  const { check, written } = pose(kind, specFor(assigned, handIn.student));
  const marking = check(answer);
  const { verdict } = marking;
  if (marking.verdict === 'unreadable') {
    return {
      answer,
      verdict,
      points: 0,
      slips: [unreadableSlip],
      unread: { text: written(answer), cause: marking.message },
    };
  }
  if (marking.verdict !== 'wrong') return { answer, verdict, points: assigned.points, slips: [] };
  const slips = marking.findings.map(({ slip }) => slip);
  return { answer, verdict, points: 0, slips: [...new Set(slips)] };
}

/** The answers that a person must look at. `question` counts from 0. */
export function unreadIn(rows: Row[]): (Unread & { row: Row; question: number })[] {
  return rows.flatMap((row) =>
    row.marks.flatMap(({ unread }, question) => (unread ? { ...unread, row, question } : [])),
  );
}

/** Marks a class afresh, for the page and the command alike. */
export async function markClass(
  assignment: Assignment,
  sources: Source[],
  report?: (progress: MarkingProgress) => void,
): Promise<Gradebook> {
  const kinds = await loadKinds(assignment);
  const { received, notices } = await collect(assignment, sources, (done, total) =>
    report?.({ stage: 'reading', done, total }),
  );
  const rows = received.map(({ file, handIn }, done) => {
    report?.({ stage: 'marking', done, total: received.length });
    const marks = assignment.questions.map((assigned, index) => markOf(kinds[index], assigned, handIn));
    return { student: handIn.student, file, at: handIn.at, marks, total: totalOf(marks) };
  });
  const questions = assignment.questions.map(({ points }, index) => ({ title: kinds[index].title, points }));
  return { questions, rows, notices };
}
