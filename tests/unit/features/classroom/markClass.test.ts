import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { writeFile } from '../../../../src/core/storage/file.ts';
import { assignmentFormat } from '../../../../src/features/classroom/assignment.ts';
import { limits } from '../../../../src/features/classroom/limits.ts';
import { commonestSlips } from '../../../../src/features/classroom/marking/commonestSlips.ts';
import { gradebookCsv } from '../../../../src/features/classroom/marking/csv.ts';
import { handInText, markFiles, solutionsOf, week } from './examples.ts';

const filesOf = (texts) => Object.entries(texts).map(([name, text]) => new File([text], name));
const mark = (texts, assignment = week) => markFiles(assignment, filesOf(texts));
const totals = ({ rows }) => rows.map(({ student, total }) => [student, total]);
const kinds = ({ notices }) => Object.fromEntries(notices.map(({ file, kind }) => [file, kind]));

const answers = await solutionsOf(week, 'Zoë');
const zoe = handInText(week, 'Zoë', answers);
const diagonal = '1 2 3 4 5 6 7 8';

test('a score written into a file counts for nothing', async () => {
  const forged = JSON.parse(handInText(week, 'Bo', ['', diagonal]));
  forged.data.total = 5;
  for (const answer of forged.data.answers) Object.assign(answer, { points: 9, verdict: 'right' });
  const gradebook = await mark({ zoe, bo: JSON.stringify(forged) });
  expect(totals(gradebook)).toEqual([
    ['Bo', 0],
    ['Zoë', 5],
  ]);
  expect(gradebook.rows[0].marks.map(({ verdict }) => verdict)).toEqual(['blank', 'wrong']);
});

test('the later of two hand-ins counts, in whichever order they come, and what it lacks is named', async () => {
  const later = handInText(week, ' ZOË', [answers[0], ''], '2026-03-02T11:00:00Z');
  for (const files of [
    { zoe, later, copy: later },
    { copy: later, later, zoe },
  ]) {
    const gradebook = await mark(files);
    expect(totals(gradebook)).toEqual([['ZOË', 2]]);
    expect(gradebook.notices).toMatchObject([
      { kind: 'copy', file: 'later', kept: 'copy' },
      { kind: 'earlier', file: 'zoe', lost: [2] },
    ]);
  }
});

test('files that cannot be marked are named, and the rest are marked', async () => {
  const lastWeek = { ...week, title: 'Week 0', questions: [week.questions[0], { ...week.questions[1], seed: 5 }] };
  const gradebook = await mark({
    zoe,
    cut: zoe.slice(0, 200),
    empty: '',
    nameless: handInText(week, ' ', answers),
    timeless: zoe.replace('2026-03-02', '2026-13-45'),
    settings: '{"theme":"dark"}',
    future: zoe.replace(/"version": \d+/, '"version": 99'),
    huge: new Uint8Array(limits.fileBytes + 1),
    old: handInText(lastWeek, 'Zoë', answers, '2026-04-01T00:00:00Z'),
    own: writeFile(assignmentFormat, week),
    sheet: writeFile(assignmentFormat, lastWeek),
    'broken.zip': 'PK',
  });
  expect(totals(gradebook)).toEqual([['Zoë', 5]]);
  expect(kinds(gradebook)).toEqual({
    cut: 'damaged',
    empty: 'damaged',
    nameless: 'damaged',
    timeless: 'damaged',
    settings: 'foreign',
    future: 'newer',
    huge: 'tooLarge',
    old: 'other',
    sheet: 'assignment',
    'broken.zip': 'damaged',
  });
});

test('a hand-in is still marked after the teacher adds, moves and reweights questions', async () => {
  const [square, queens] = week.questions;
  const gradebook = await mark(
    { zoe },
    { ...week, questions: [{ ...queens, points: 10 }, { ...square, seed: 1 }, square] },
  );
  expect(gradebook.rows[0].marks.map(({ points }) => points)).toEqual([10, 0, 2]);
  expect(gradebook.notices).toMatchObject([{ kind: 'edited', lacking: [2] }]);
});

test.each([
  ['Windows line ends', zoe.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\ufeff${zoe}`],
  ['UTF-16', Buffer.from(`\ufeff${zoe}`, 'utf16le')],
  ['Latin-1', Buffer.from(zoe, 'latin1')],
])('a file saved again with %s is marked alike', async (_, saved) => {
  expect(await mark({ zoe: saved })).toEqual(await mark({ zoe }));
});

test('an archive is marked like its members', async () => {
  const archive = zipSync({ Zoë_17: { 'a.json': strToU8(zoe) }, __MACOSX: { '._a.json': strToU8('x') } });
  const gradebook = await mark({ 'all.ZIP': archive });
  expect(gradebook).toMatchObject({ notices: [], rows: [{ file: 'all.ZIP/Zoë_17/a.json', total: 5 }] });
});

test('the CSV keeps accents, sorts as a person would, and lets no name be a formula', async () => {
  const names = ['s10', 'Émile', '=1+1', 'Lopez, "Ana"', 's9', '@x', '-2', '+3', 'Fay'];
  const csv = gradebookCsv(
    await mark(Object.fromEntries(names.map((name) => [name, handInText(week, name, ['?', ''])]))),
  );
  expect(csv[0]).toBe('\ufeff');
  const [head, ...rows] = Papa.parse(csv, { skipEmptyLines: true }).data;
  expect(head.slice(3)).toEqual(['Total', 'Out of', 'Handed in (UTC)', 'Mistakes']);
  expect(rows.map(([name]) => name)).toEqual([
    "'+3",
    "'-2",
    "'=1+1",
    "'@x",
    'Émile',
    'Fay',
    'Lopez, "Ana"',
    's9',
    's10',
  ]);
  expect(rows[0].slice(1)).toEqual([
    '0',
    '0',
    '0',
    '5',
    '2026-03-02 10:00:00',
    'Q1: Could not be read. Q2: No answer.',
  ]);
});

test('a mistake counts once for each student who makes it', async () => {
  const { rows } = await mark({ a: handInText(week, 'a', ['?', '1 1']), b: handInText(week, 'b', ['?', '']), zoe });
  const [first, ...others] = commonestSlips(rows);
  expect(first).toEqual({ question: 0, slip: { id: 'unreadable', name: 'Could not be read' }, students: 2, mended: 0 });
  expect(new Set(others.map(({ question, students }) => `${question} ${students}`))).toEqual(new Set(['1 1']));
});

test.each([{ kind: 'noSuchKind' }, { version: 99 }, { size: 4 }])('a question with %o is refused', async (change) => {
  const assignment = { ...week, questions: [{ ...week.questions[0], ...change }] };
  await expect(mark({ zoe }, assignment)).rejects.toThrow('Question 1: It cannot be loaded');
});
