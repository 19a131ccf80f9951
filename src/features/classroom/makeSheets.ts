import type { Question } from '../../core/exercise/question.ts';
import { pose, type Solved } from '../exercises/pose.ts';
import { type Assignment, specFor } from './assignment.ts';
import { loadKinds } from './loadKinds.ts';
import type { Student } from './readClassList.ts';

export type SheetItem = { title: string; points: number; question: Question; solution?: Solved };

export type Sheet = { student: Student; items: SheetItem[] };

export type SheetOrder = { assignment: Assignment; students: Student[]; solved: boolean };

/** What each student's worksheet shows, or with `solved` their part of the key. */
export async function makeSheets(
  { assignment, students, solved }: SheetOrder,
  report?: (done: number) => void,
): Promise<Sheet[]> {
  const kinds = await loadKinds(assignment);
  return students.map((student, done) => {
    report?.(done);
    const items = assignment.questions.map((assigned, index) => {
      const { question, solve } = pose(kinds[index], specFor(assigned, student.id));
      return { title: kinds[index].title, points: assigned.points, question, solution: solved ? solve() : undefined };
    });
    return { student, items };
  });
}
