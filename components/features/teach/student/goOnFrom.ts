import type { Read } from '../../../../src/core/exercise/marking.ts';
import { refused, taken } from '../../../../src/core/exercise/part.ts';
import { openFile } from '../../../../src/core/storage/file.ts';
import { sayFormatProblem } from '../../../../src/core/words/storage.ts';
import type { Assignment } from '../../../../src/features/classroom/assignment.ts';
import { entryFor, fitOf, type HandIn, handInFormat, withSlips } from '../../../../src/features/classroom/handIn.ts';
import { homeworkId } from '../../../../src/features/classroom/shelves.ts';
import { sayQuestions, titleOf } from '../../../../src/features/classroom/words/marking.ts';
import { sayOtherHandIn } from '../../../../src/features/classroom/words/setting.ts';
import { record } from '../../../kit/undo/pageHistory.ts';
import type { AnswerShelf } from './useAnswers.ts';

export async function openHandIn(file: File, assignment: Assignment): Promise<Read<HandIn>> {
  const opened = await openFile(handInFormat, file);
  if (!opened.ok) return refused(sayFormatProblem(opened.problem, file.name, 'a hand-in'));
  const isOther = fitOf(opened.data, assignment) === 'other';
  return isOther ? refused(sayOtherHandIn(file.name, titleOf(opened.data.title))) : taken(opened.data);
}

/** Puts a hand-in's answers on the shelf. It asks before it replaces any. */
export function goOnFrom(handIn: HandIn, assignment: Assignment, shelf: AnswerShelf): void {
  const { student } = handIn;
  const answers = assignment.questions.map((assigned) => {
    const id = homeworkId(assigned, student);
    const { answer: filed, slips = [] } = entryFor(assigned, handIn) ?? {};
    return { id, filed, slips, saved: shelf.read(id).data?.work.answer };
  });
  const clashes = answers.flatMap(({ filed, saved }, index) => (filed && saved && filed !== saved ? [index + 1] : []));
  const replaces =
    clashes.length > 0 &&
    confirm(`This computer has other answers to ${sayQuestions(clashes)}. Replace them? Ctrl+Z brings each back.`);
  for (const { id, filed, slips, saved } of answers) {
    if (!filed || (saved && !replaces)) continue;
    shelf.update(id, (old) => ({
      student,
      work: { ...old?.work, answer: filed },
      slips: withSlips(old?.slips, slips),
    }));
    if (saved) record(id, 'answer', saved, filed);
  }
}
