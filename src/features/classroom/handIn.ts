import * as v from 'valibot';
import { longestAnswer } from '../../core/exercise/limits.ts';
import type { Format } from '../../core/storage/format.ts';
import { keyOf } from '../exercises/spec.ts';
import { type AssignedQuestion, type Assignment, titleSchema } from './assignment.ts';
import { limits } from './limits.ts';
import { normalId, tidyId } from './studentId.ts';

const handInSchema = v.object({
  title: titleSchema,
  student: v.pipe(v.string(), v.transform(tidyId), v.nonEmpty(), v.maxLength(limits.studentId)),
  /** By the student's clock. */
  at: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.transform((time) => new Date(time).toISOString()),
  ),
  answers: v.pipe(v.array(v.object({ question: v.string(), answer: v.string() })), v.maxLength(limits.questions)),
});

/** It holds neither scores nor instances: both are worked out again from the teacher's assignment. */
export type HandIn = v.InferOutput<typeof handInSchema>;

/** Version 2 may hold answers in parts, which an edition that knows only version 1 would mark wrongly. */
export const handInFormat: Format<HandIn> = { name: 'hand-in', schema: handInSchema, migrations: [(old) => old] };

export function makeHandIn(assignment: Assignment, student: string, answers: string[], at: Date): HandIn {
  return {
    title: assignment.title,
    student: tidyId(student),
    at: at.toISOString(),
    // One character past the limit keeps an overlong answer overlong, and the file small.
    answers: assignment.questions.map((assigned, index) => ({
      question: keyOf(assigned),
      answer: answers[index].slice(0, longestAnswer + 1),
    })),
  };
}

export function answerTo(assigned: AssignedQuestion, { answers }: HandIn): string | undefined {
  return answers.find(({ question }) => question === keyOf(assigned))?.answer;
}

/**
 * `edited`: the teacher has since changed the title or the questions, but not both. Where both differ, a question in
 * common is one that was kept from another week.
 */
export function fitOf(handIn: HandIn, { title, questions }: Assignment): 'same' | 'edited' | 'other' {
  const shared = questions.filter((assigned) => answerTo(assigned, handIn) !== undefined).length;
  const sameQuestions = shared === questions.length && shared === handIn.answers.length;
  const sameTitle = normalId(title) === normalId(handIn.title);
  if (sameQuestions && sameTitle) return 'same';
  return sameQuestions || (sameTitle && shared > 0) ? 'edited' : 'other';
}
