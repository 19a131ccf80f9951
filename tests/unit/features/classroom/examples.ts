import { writeFile } from '../../../../src/core/storage/file.ts';
import { handInFormat, makeHandIn } from '../../../../src/features/classroom/handIn.ts';
import { decided } from '../../../../src/features/classroom/marking/decided.ts';
import { markClass } from '../../../../src/features/classroom/marking/markClass.ts';
import { entriesFor, readFiles } from '../../../../src/features/classroom/marking/readFiles.ts';
import { noDecisions } from '../../../../src/features/classroom/marking/saved.ts';
import { specFor } from '../../../../src/features/classroom/questions/question.ts';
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

export const pileOf = async (assignment, files) => entriesFor(assignment, await readFiles(files));

export const markPile = async (assignment, pile, decisions = noDecisions) =>
  decided(await markClass({ assignment, pile, decisions }), decisions);

export const markFiles = async (assignment, files) => markPile(assignment, await pileOf(assignment, files));

const worded = (sort, seed, points, more) => ({ sort, seed, points, title: '', text: 'What?', ...more });

/** A question of each sort that holds its own words. */
export const ownWeek = {
  title: 'Week 2',
  allow: week.allow,
  partial: true,
  due: '2026-03-02T12:00:00.000Z',
  questions: [
    worded('number', 1, 1, { key: '15', hint: 'Add.', solution: 'It is 45/3.' }),
    worded('permutation', 2, 2, { key: '(1 2 3)', places: 4 }),
    worded('choice', 3, 1, { key: '7', options: [3, 7, 8].map((id) => ({ id, text: `Option ${id}` })) }),
    worded('written', 4, 4, { solution: 'By induction.', from: 'magic/odd#problem-centre' }),
    worded('program', 5, 2, { trial: 'sign', starter: 'function sign(p) {}' }),
  ],
};

export const entryOf = (assignment, student, answers, at = '2026-03-02T10:00:00Z', slips = []) => ({
  file: `${student}.json`,
  handIn: makeHandIn(assignment, student, answers, new Date(at), slips),
});
