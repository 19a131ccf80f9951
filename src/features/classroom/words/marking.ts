import type { Named } from '../../../core/words/named.ts';
import { counted, listed, numeral } from '../../../core/words/phrases.ts';

export type Verdict = 'right' | 'wrong' | 'unreadable' | 'blank';

export type MarkingProgress = { stage: 'reading' | 'marking'; done: number; total: number };

/** What the teacher should know about a file. Only an `edited` one is marked all the same. */
export type Notice = { file: string } & (
  | { kind: 'damaged' | 'foreign' | 'newer' | 'tooLarge' | 'unopened' | 'assignment' }
  | { kind: 'other'; student: string; title: string }
  | { kind: 'copy'; student: string; kept: string }
  | { kind: 'earlier'; student: string; kept: string; lost: number[] }
  | { kind: 'edited'; title: string; lacking: number[] }
);

export const unreadableSlip: Named = { id: 'unreadable', name: 'Could not be read' };

export const verdictNames = { right: 'Right', wrong: 'Wrong', unreadable: unreadableSlip.name, blank: 'No answer' };

export const titleOf = (title: string): string => title.trim() || 'Homework';

export const sayQuestions = (numbers: number[]): string =>
  `${numbers.length === 1 ? 'question' : 'questions'} ${listed(numbers.map(String))}`;

const refusals = {
  damaged: 'It is damaged, cut short, or not a hand-in at all.',
  foreign: 'It is not a hand-in.',
  newer: 'It was made by a newer edition of the book.',
  tooLarge: 'It is too large to be a hand-in or an archive of them.',
  unopened: 'It could not be opened: it is missing, a folder, or not yours to read.',
  assignment: 'It is the file of another assignment, not a hand-in.',
};

/** What is said after the file's name. */
export function sayNotice(notice: Notice): string {
  switch (notice.kind) {
    case 'other':
      return `Not marked. ${notice.student} made it for another assignment, called “${titleOf(notice.title)}”.`;
    case 'copy':
      return `Duplicate. It has the same answers from ${notice.student} as ${notice.kept}, which is marked.`;
    case 'earlier': {
      const lost = notice.lost.length > 0 ? ` Only this earlier file answers ${sayQuestions(notice.lost)}.` : '';
      return `Duplicate. ${notice.student} handed in again, and the later file, ${notice.kept}, is marked.${lost}`;
    }
    case 'edited': {
      const lacking = notice.lacking.length > 0 ? ` It did not have ${sayQuestions(notice.lacking)}.` : '';
      return `Marked, but made for another edition of this assignment, called “${titleOf(notice.title)}”.${lacking}`;
    }
    default:
      return `Not marked. ${refusals[notice.kind]}`;
  }
}

export const sayUnknownQuestion = (number: number): string =>
  `Question ${number} cannot be loaded. Either the connection failed, or it needs a newer edition of the book.`;

export const sayTooManyFiles = (found: number, limit: number): string =>
  `Up to ${numeral(limit)} files can be marked at once, and these are ${numeral(found)}.`;

export const sayProgress = ({ stage, done, total }: MarkingProgress): string =>
  `${stage === 'reading' ? 'Reading file' : 'Marking student'} ${numeral(done + 1)} of ${numeral(total)}`;

export function sayMarked(students: number, notices: Notice[]): string {
  const left = notices.filter(({ kind }) => kind !== 'edited').length;
  return `${counted(students, 'student')} marked${left > 0 ? `, ${counted(left, 'file')} set aside` : ''}.`;
}

/** An answer that could not be read, and why not. */
export type Unread = { text: string; cause: string };

export const sayUnreadCount = (count: number): string =>
  `${counted(count, 'answer')} could not be read, and ${count === 1 ? 'counts' : 'count'} as 0 in the CSV. Mark ${count === 1 ? 'it' : 'them'} yourself.`;

/** What is said after the student's name and the question's number. */
export function sayUnread({ text, cause }: Unread): string {
  const line = text.replace(/\s*\n\s*/g, ' / ');
  return `${unreadableSlip.name}: “${line.length > 200 ? `${line.slice(0, 199)}…` : line}”. ${cause}`;
}

export function csvHead(questions: { title: string; points: number }[]): string[] {
  const names = questions.map(({ title, points }, index) => `Q${index + 1} ${title} (${points})`);
  return ['Student', ...names, 'Total', 'Out of', 'Handed in (UTC)', 'Mistakes'];
}

export function sayMistakes(marks: { verdict: Verdict; slips: Named[] }[]): string {
  return marks
    .flatMap(({ verdict, slips }, index) =>
      verdict === 'right'
        ? []
        : [`Q${index + 1}: ${slips.map(({ name }) => name).join(', ') || verdictNames[verdict]}.`],
    )
    .join(' ');
}
