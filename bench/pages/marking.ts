import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { range } from '../../src/core/math/range.ts';
import { writeFile } from '../../src/core/storage/file.ts';
import { type Assignment, assignmentFormat } from '../../src/features/classroom/assignment.ts';
import { handInFormat, makeHandIn } from '../../src/features/classroom/handIn.ts';
import { loadTasks } from '../../src/features/classroom/questions/task.ts';
import { loadKind } from '../../src/features/subjects.ts';
import type { Row } from '../Row.ts';
import { withBook } from './withBook.ts';

const students = 600;

const kinds = [
  'cycleNotation',
  'listInversions',
  'decideSolvable',
  'solveBoard',
  'buildOdd',
  'findExchange',
  'completeQueens',
];

async function weekOf(): Promise<Assignment> {
  const drills = (await Promise.all(kinds.map(loadKind))).map(({ name, version, sizes }, seed) => ({
    kind: name,
    version,
    size: sizes[sizes.length >> 1],
    seed,
    points: 2,
  }));
  const written = { sort: 'written' as const, seed: 99, points: 4, title: '', text: 'Why is $S_3$ not abelian?' };
  const allow = { check: true, hints: false, solution: true };
  return { title: 'Week', allow, partial: true, questions: [...drills, written] };
}

/** As Moodle gives it. Every second student has the answers to another's questions. */
async function archiveOf(week: Assignment): Promise<Uint8Array> {
  const tasks = await loadTasks(week);
  const files = range(1, students).map((number) => {
    const answers = tasks.map(
      ({ problemFor }) => problemFor?.(`s${number | 1}`).solve().answer ?? 'Since $ab \\ne ba$.',
    );
    const text = writeFile(handInFormat, makeHandIn(week, `s${number}`, answers, new Date(0)));
    return [`Student ${number}_${number}_assignsubmission_file/hand-in.json`, strToU8(text)];
  });
  return zipSync(Object.fromEntries(files));
}

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function measure(page: Page, week: Assignment, archive: Uint8Array): Promise<Row[]> {
  const fileOf = (name: string, content: string | Uint8Array) => ({ name, mimeType: '', buffer: Buffer.from(content) });
  page.setDefaultTimeout(300_000);
  await page.locator('[data-tool] [data-ready]').waitFor();
  const marked = await secondsOf(async () => {
    const files = [fileOf('week.json', writeFile(assignmentFormat, week)), fileOf('all.zip', archive)];
    await page.getByLabel('Choose hand-ins').setInputFiles(files);
    await page.getByText(`${students} students partly marked.`).waitFor();
  });
  assert.equal(await page.locator('.marks tbody td:last-child').first().textContent(), String(2 * kinds.length));
  await page.locator('.steps a[href="#return"]').click();
  const returned = await secondsOf(() =>
    Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Download all feedback' }).click()]),
  );
  const detail = `${students} students, ${week.questions.length} questions`;
  return [
    { work: 'Marking an archive of hand-ins', figure: marked, unit: 's', target: { atMost: 10 }, detail },
    { work: 'Writing their feedback, with solutions', figure: returned, unit: 's', target: { atMost: 60 }, detail },
  ];
}

export async function marking(): Promise<Row[]> {
  const week = await weekOf();
  const archive = await archiveOf(week);
  return withBook(({ visit }) => visit('/teach/#mark', (page) => measure(page, week, archive)));
}
