import { specFor } from '../../../../src/features/classroom/assignment.ts';
import { writeFile } from '../../../../src/features/classroom/files.ts';
import { handInFormat, makeHandIn } from '../../../../src/features/classroom/handIn.ts';
import { loadProblem } from '../../../../src/features/exercises/pose.ts';

export const week = {
  title: 'Week 1',
  allow: { check: true, hints: false, solution: false },
  questions: [
    { kind: 'buildOdd', version: 1, size: 5, seed: 11, points: 2 },
    { kind: 'completeQueens', version: 1, size: 8, seed: 22, points: 3 },
  ],
};

export const problemsOf = (assignment, student) =>
  Promise.all(assignment.questions.map((task) => loadProblem(specFor(task, student))));

export const solutionsOf = async (assignment, student) =>
  (await problemsOf(assignment, student)).map((problem) => problem.solve().answer);

export const handInText = (assignment, student, answers, at = '2026-03-02T10:00:00Z') =>
  writeFile(handInFormat, makeHandIn(assignment, student, answers, new Date(at)));
