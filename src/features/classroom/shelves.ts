import * as v from 'valibot';
import { Shelf, tabShelf } from '../../core/storage/Shelf.ts';
import { workMigrations, workSchema } from '../exercises/progress.ts';
import { keyOf } from '../exercises/spec.ts';
import { type AssignedQuestion, type Assignment, assignmentSchema } from './assignment.ts';
import { normalId } from './studentId.ts';

/** A teacher's assignments, one to a record. */
export const drafts = new Shelf({ name: 'assignment-draft', schema: assignmentSchema });

/** Saves an assignment beside the others, unless it is one of them, and gives its id. */
export function addDraft(assignment: Assignment): string {
  const textOf = (one?: Assignment): string =>
    JSON.stringify(one && [one.title, one.allow, one.questions.map((assigned) => Object.entries(assigned).sort())]);
  const ids = drafts.ids();
  const known = ids.find((id) => textOf(drafts.read(id).data) === textOf(assignment));
  const id = known ?? String(Math.max(0, ...ids.map(Number).filter(Number.isFinite)) + 1);
  drafts.update(id, () => assignment);
  return id;
}

/** The record `open` holds the id of the draft that the teachers' page shows. */
export const desk = new Shelf({ name: 'assignment-open', schema: v.string() });

export const classLists = new Shelf({
  name: 'class-list',
  schema: v.object({ text: v.string(), column: v.optional(v.string()), headed: v.optional(v.boolean()) }),
});

/** One record for each question and student, so that work survives both a corrected link and a second student. */
export const homework = new Shelf({
  name: 'homework',
  migrations: workMigrations,
  schema: v.object({ student: v.string(), work: workSchema }),
});

export function homeworkId(assigned: AssignedQuestion, student: string): string {
  return `${keyOf(assigned)}/${normalId(student)}`;
}

/** Who is working in this tab. A reload remembers it, and the next student at the computer is asked afresh. */
export const seats = tabShelf({ name: 'student', schema: v.string() });
