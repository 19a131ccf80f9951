import * as v from 'valibot';
import { hasRepeats } from '../../core/math/hasRepeats.ts';
import type { Format } from '../../core/storage/format.ts';
import { specSchema } from '../exercises/progress.ts';
import { keyOf, type Spec, seedOf } from '../exercises/spec.ts';
import { limits } from './limits.ts';
import { normalId } from './studentId.ts';

const assignedSchema = v.object({
  ...specSchema.entries,
  points: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limits.points)),
});

/** One question of an assignment. Its seed is its own, so that adding or moving a question changes no other. */
export type AssignedQuestion = v.InferOutput<typeof assignedSchema>;

export const titleSchema = v.pipe(v.string(), v.maxLength(limits.title));

export const assignmentSchema = v.object({
  title: titleSchema,
  allow: v.object({ check: v.boolean(), hints: v.boolean(), solution: v.boolean() }),
  questions: v.pipe(v.array(assignedSchema), v.maxLength(limits.questions)),
});

export type Assignment = v.InferOutput<typeof assignmentSchema>;

export const assignmentFormat: Format<Assignment> = {
  name: 'assignment',
  schema: v.pipe(
    assignmentSchema,
    v.check(({ questions }) => questions.length > 0 && !hasRepeats(questions.map(keyOf))),
  ),
};

/** The instance that a student gets, on screen, on paper and in the key. It must never change. */
export function specFor({ kind, version, size, seed }: AssignedQuestion, student: string): Spec {
  return { kind, version, size, seed: seedOf(`${seed}/${normalId(student)}`) };
}

export function totalOf(scored: { points: number }[]): number {
  return scored.reduce((sum, { points }) => sum + points, 0);
}
