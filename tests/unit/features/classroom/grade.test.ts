import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeFile } from '../../../../src/core/storage/file.ts';
import { pack } from '../../../../src/core/storage/link.ts';
import { assignmentFormat, forStudents } from '../../../../src/features/classroom/assignment.ts';
import { runCommand } from '../../cli/runCommand.ts';
import { handInText, ownWeek, solutionsOf, week } from './examples.ts';

const cwd = mkdtempSync(join(tmpdir(), 'permutarium-'));
afterAll(() => rmSync(cwd, { recursive: true }));
mkdirSync(join(cwd, 'in'));
writeFileSync(join(cwd, 'week.json'), writeFile(assignmentFormat, week));
writeFileSync(join(cwd, 'in/zoe.json'), handInText(week, 'Zoë', await solutionsOf(week, 'Zoë')));

const grade = (...args) => runCommand(['grade', ...args], { cwd });
const row = '\r\nZoë,2,3,5,5,2026-03-02 10:00:00,\r\n';

test('a link and a folder will do', () => {
  const { status, stdout } = grade(`https://example.org/teach/work/?s=${pack(assignmentFormat, week)}`, '.');
  expect([status, stdout.slice(-row.length)]).toEqual([0, row]);
});

test('an answer that cannot be read is named, with its text and the cause', async () => {
  const [square] = await solutionsOf(week, 'Bo');
  writeFileSync(join(cwd, 'bo.json'), handInText(week, 'Bo', [square, 'no idea']));
  const { status, stdout, stderr } = grade('week.json', 'bo.json');
  rmSync(join(cwd, 'bo.json'));
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining('Bo,2,0,2,5,2026-03-02 10:00:00,Q2: Could not be read.'),
  ]);
  expect(stderr).toContain('Bo, question 2. Could not be read: “no idea”.');
  expect(stderr).toContain('1 answer could not be read');
});

test('the command runs no program, and names what the students’ copy cannot mark', () => {
  const program = 'require("node:fs").writeFileSync("ran", ""); function sign() { return 1; }';
  const copy = forStudents({ ...ownWeek, allow: { check: false, hints: false, solution: false } });
  const folder = mkdtempSync(join(tmpdir(), 'permutarium-'));
  writeFileSync(join(folder, 'copy.json'), writeFile(assignmentFormat, copy));
  writeFileSync(join(folder, 'cy.json'), handInText(ownWeek, 'Cy', ['15', '', '', 'Because.', program]));
  const { status, stdout, stderr } = runCommand(['grade', 'copy.json', 'cy.json'], { cwd: folder });
  expect(readdirSync(folder)).toEqual(['copy.json', 'cy.json']);
  rmSync(folder, { recursive: true });
  expect([status, stdout]).toEqual([1, expect.stringContaining('\r\nCy,,0,0,,,0,')]);
  expect(stderr.split('\n').slice(0, 3)).toEqual([
    'Cy, question 1. Not marked yet. This copy of the assignment has no key to the question.',
    'Cy, question 4. Not marked yet. A written answer needs a teacher.',
    'Cy, question 5. Not marked yet. The program has not been run.',
  ]);
});

test('--gradebook prints the export, filled in, and says what changed', () => {
  const folder = mkdtempSync(join(tmpdir(), 'permutarium-'));
  const table = (mark) => `Name,Quiz,Week 1\nZoë,1,${mark}\nBo,2,\n`;
  writeFileSync(join(folder, 'export.csv'), table(''));
  const { status, stdout, stderr } = grade(
    'week.json',
    'in',
    '--gradebook',
    join(folder, 'export.csv'),
    '--out-of',
    '20',
  );
  rmSync(folder, { recursive: true });
  expect([status, stdout]).toEqual([0, table(20)]);
  expect(stderr).toContain(
    '1 mark goes in the column “Week 1”, scaled from 5 to 20.\nNo hand-in, and so left alone: “Bo”.',
  );
});

test('a missing file is named, and the rest are marked', () => {
  const { status, stdout, stderr } = grade('week.json', 'lost.json', 'in/zoe.json');
  expect([status, stdout.slice(-row.length)]).toEqual([1, row]);
  expect(stderr).toContain('lost.json: Not marked.');
});

test.each([
  [['in/zoe.json', 'week.json'], 'in/zoe.json is not an assignment'],
  [['lost.json', 'in'], 'no such file'],
  [['week.json', 'week.json'], 'no hand-in'],
])('%j prints no CSV', (args, cause) => {
  expect(grade(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
