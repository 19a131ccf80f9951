import { expect, test } from 'vitest';
import { markdownToHtml, plainToHtml } from '../../../../components/features/richText/markdownToHtml.ts';
import { writeFile } from '../../../../src/core/storage/file.ts';
import { assignmentFormat, forStudents } from '../../../../src/features/classroom/assignment.ts';
import { distinctNames, linkEnding, openLink } from '../../../../src/features/classroom/files.ts';
import { questionId } from '../../../../src/features/classroom/questions/question.ts';
import { loadTask } from '../../../../src/features/classroom/questions/task.ts';
import { loadKind } from '../../../../src/features/subjects.ts';
import { kindNames } from '../../kindNames.ts';
import { ownWeek, week } from './examples.ts';

const [number, permutation, choice, written] = ownWeek.questions;

async function verdictOf(assigned, answer) {
  const { verdict, findings } = (await loadTask(assigned)).problemFor('Ana').check(answer);
  return findings?.[0].slip.id ?? verdict;
}

test.each([
  ['15', '45/3', 'right'],
  ['15', 'Answer: 15.', 'right'],
  ['15', '-15', 'wrongSign'],
  ['15', '15 or 16', 'unreadable'],
  ['-1', '−1', 'right'],
  ['0', '0', 'right'],
  ['0.3', '0.1 + 0.2', 'right'],
  ['1/3', '2/6', 'right'],
  ['1/3', '0.33', 'wrongNumber'],
  ['0.368 ± 0.001', '0.369', 'right'],
  ['0.368 +- 0.001', '0.3691', 'wrongNumber'],
  ['16!/2', '10461394944000', 'right'],
  ['16!/2', '10461394944001', 'wrongNumber'],
])('with the key %s, the number %s is %s', async (key, answer, verdict) => {
  expect(await verdictOf({ ...number, key }, answer)).toBe(verdict);
});

test.each([
  ['2 3 1 4', 'right'],
  ['(2 3 1)', 'right'],
  ['(3,1,2)(4)', 'right'],
  ['(1 3 2)', 'inverseGiven'],
  ['(1 2)', 'wrongEntry'],
  ['no idea', 'unreadable'],
])('the permutation %s is %s', async (answer, verdict) => {
  expect(await verdictOf(permutation, answer)).toBe(verdict);
});

test('a choice keeps its meaning when another option is removed', async () => {
  const fewer = { ...choice, options: choice.options.slice(1) };
  expect([await verdictOf(choice, '7'), await verdictOf(fewer, '7'), await verdictOf(fewer, '8')]).toEqual([
    'right',
    'right',
    'chose-8',
  ]);
});

test.each([
  [{ ...number, key: 'fifteen' }],
  [{ ...number, key: '' }],
  [{ ...permutation, key: '2 2 1 4' }],
  [{ ...choice, key: '5' }],
])('a key that is no answer marks nothing: %j', async (assigned) => {
  expect((await loadTask(assigned)).key).toEqual({ ok: false, message: expect.stringMatching(/\w/) });
});

test.each([
  [{ ...written, text: ' ' }, 'no words'],
  [{ ...choice, options: choice.options.slice(0, 1) }, 'two options'],
  [{ ...written, board: { subject: 'magic', text: '1 2\n3' } }, 'cannot be drawn'],
  [{ ...week.questions[0], kind: 'nothing' }, 'newer edition'],
])('a question that cannot be put says why: %j', async (assigned, words) => {
  expect((await loadTask(assigned)).obstacle).toContain(words);
});

test('the students’ link and file hold only what they may use', () => {
  const held = (allowed) => {
    const copy = forStudents({ ...ownWeek, allow: { check: false, hints: false, solution: false, ...allowed } });
    expect(openLink(linkEnding(copy)).data).toEqual(copy);
    const { questions } = JSON.parse(writeFile(assignmentFormat, copy)).data;
    expect(questions.map(questionId)).toEqual(ownWeek.questions.map(questionId));
    return ['key', 'hint', 'solution', 'from'].filter((name) => questions.some((one) => name in one));
  };
  expect([{}, { check: true }, { hints: true }, { solution: true }].map(held)).toEqual([
    [],
    ['key'],
    ['key', 'hint'],
    ['key', 'solution', 'from'],
  ]);
});

test('everyone gets the same drawn instance only if the teacher says so', async () => {
  async function distinct(same) {
    const { problemFor } = await loadTask({ ...week.questions[1], same });
    return new Set(['Ana', 'Bo', 'Cy'].map((student) => JSON.stringify(problemFor(student).question))).size;
  }
  expect([await distinct(true), await distinct(undefined)]).toEqual([1, 3]);
});

test('every kind’s example of a teacher’s instance survives a link, and can be put', async () => {
  for (const { name, version, sizes, own } of await Promise.all(kindNames().map(loadKind))) {
    const given = own?.boxes.map(({ example }) => example);
    const questions = [{ kind: name, version, size: sizes[0], seed: 1, points: 1, given }];
    const { data } = openLink(linkEnding({ ...week, questions }));
    expect([name, (await loadTask(data.questions[0])).obstacle]).toEqual([name, undefined]);
  }
}, 60_000);

test('what is typed stays text, and its TeX is set', () => {
  expect(plainToHtml('<b>*a* & $x<"y"$ \\$5')).toBe(
    '&#60;b&#62;*a* &#38; <span data-tex="x&#60;&#34;y&#34;"></span> $5',
  );
  expect(markdownToHtml('**a** <img src=x>', {}, { htmlIsText: true })).toBe(
    '<p><strong>a</strong> &lt;img src=x&gt;</p>\n',
  );
});

test('no student’s file takes the place of another’s', () => {
  expect(distinctNames(['Ana.a.html', 'Bo.a.html', 'ANA.a.html'])).toEqual([
    'Ana.a.html',
    'Bo.a.html',
    'ANA (2).a.html',
  ]);
});
