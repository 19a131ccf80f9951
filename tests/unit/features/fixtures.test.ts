// Released editions wrote these files. Never change one: a new version of a format gets a new file beside the old.
import { globSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { openFile } from '../../../src/core/storage/file.ts';
import { seal, unseal } from '../../../src/core/storage/format.ts';
import { unpack } from '../../../src/core/storage/link.ts';
import { assignmentFormat } from '../../../src/features/classroom/assignment.ts';
import { openLink } from '../../../src/features/classroom/files.ts';
import { gradebookCsv } from '../../../src/features/classroom/marking/csv.ts';
import { readClassList } from '../../../src/features/classroom/readClassList.ts';
import { classLists } from '../../../src/features/classroom/shelves.ts';
import { loadProblem } from '../../../src/features/exercises/pose.ts';
import { progress } from '../../../src/features/exercises/progress.ts';
import { exportProgress, importProgress } from '../../../src/features/exercises/progressFile.ts';
import { statusOf } from '../../../src/features/exercises/progressRecord.ts';
import { readIpynb, writeIpynb } from '../../../src/features/notebook/ipynb/file.ts';
import { reading } from '../../../src/features/reading/reading.ts';
import { loadKind } from '../../../src/features/subjects.ts';
import { upTo } from '../brute.ts';
import { storageOf } from '../core/storageOf.ts';
import { kindNames } from '../kindNames.ts';
import { markFiles, markPile } from './classroom/examples.ts';
import { fixture, fixtureNames, linkFormats, packedIn, sealedFormats, shelves, sourceOf } from './fixtures.ts';

/** What each file means today. Once a format has a migration, write out here what its old file becomes. */
function contentOf(name) {
  const { data } = JSON.parse(fixture(name));
  if (/^progress-file-[12]\./.test(name)) return { exercises: data, chapters: [] };
  return name === 'class-list-1.json' ? { ...data, isFirst: true } : data;
}

const nameOf = (shelf) => shelf.prefix.split('/')[1];

const versionsOf = (name, ending) => fixtureNames.filter((file) => new RegExp(`^${name}-\\d+\\.${ending}$`).test(file));

beforeEach(() => {
  const storage = storageOf();
  for (const name of ['localStorage', 'sessionStorage']) vi.stubGlobal(name, storage);
});

function shelved(shelf, file) {
  localStorage.setItem(`${shelf.prefix}kept`, fixture(file));
  return shelf.read('kept');
}

function declaredFormats() {
  const files = ['src', 'components'].flatMap((root) =>
    readdirSync(root, { recursive: true }).flatMap((file) => (/\.tsx?$/.test(file) ? `${root}/${file}` : [])),
  );
  const declaration = /name: '([\w-]+)',\s+(?:schema|migrations)\b/g;
  return files.flatMap((file) => Array.from(readFileSync(file, 'utf8').matchAll(declaration), ([, name]) => name));
}

test('every version of every format has a fixture', () => {
  const written = [
    exportProgress(progress),
    ...sealedFormats.map((format) => seal(format, null)),
    ...shelves.map((shelf) => {
      shelf.update('new', () => null);
      return localStorage.getItem(`${shelf.prefix}new`);
    }),
  ].map((text) => JSON.parse(text));
  const present = new Map(written.map(({ format, version }) => [format.replace('permutarium/', ''), version]));
  expect([...present.keys()].sort()).toEqual(declaredFormats().sort());

  const filesOf = (name, ending) => upTo(present.get(name)).map((version) => `${name}-${version}.${ending}`);
  const { nbformat, nbformat_minor } = JSON.parse(writeIpynb({ metadata: {}, cells: [] }));
  const wanted = [
    ...[...present.keys()].flatMap((name) => filesOf(name, 'json')),
    ...linkFormats.flatMap(({ name }) => filesOf(name, 'link')),
    `notebook-${nbformat}.${nbformat_minor}.ipynb`,
  ];
  expect(wanted.filter((file) => !fixtureNames.includes(file))).toEqual([]);
  for (const file of wanted.filter((name) => name.endsWith('.json'))) {
    const { format, version } = JSON.parse(fixture(file));
    expect(`${format}-${version}.json`).toBe(`permutarium/${file}`);
  }
});

for (const shelf of shelves) {
  test.each(versionsOf(nameOf(shelf), 'json'))('%s opens whole from storage', (file) => {
    expect(shelved(shelf, file)).toEqual({ data: contentOf(file) });
  });
}

for (const format of sealedFormats) {
  test.each(versionsOf(format.name, 'json'))('%s opens whole', (file) => {
    expect(unseal(format, fixture(file))).toEqual({ ok: true, data: contentOf(file) });
  });
}

for (const format of linkFormats) {
  test.each(versionsOf(format.name, 'link'))('%s opens whole', (file) => {
    const data = contentOf(file.replace(/link$/, 'json'));
    expect(unpack(format, packedIn(fixture(file)))).toEqual({ ok: true, data });
  });
}

test.each(versionsOf('progress-file', 'json'))('%s is imported whole', (file) => {
  const { exercises, chapters } = contentOf(file);
  const imported = importProgress(progress, fixture(file));
  expect(imported).toEqual({ ok: true, count: exercises.length, chapters: chapters.length });
  expect(progress.ids().map((place) => ({ place, attempts: progress.read(place).data }))).toEqual(exercises);
  expect(reading.ids().map((chapter) => ({ chapter, reading: reading.read(chapter).data }))).toEqual(chapters);
});

test('saved answers are still answers to their instances', async () => {
  const { data } = shelved(progress, 'progress-1.json');
  const verdicts = data.map(async ({ spec, answer }) => (await loadProblem(spec)).check(answer).verdict);
  expect(await Promise.all(verdicts)).toEqual(['right', 'right', 'wrong']);
  expect(data.map((attempt) => statusOf([attempt]))).toEqual(['right', 'helped', 'wrong']);
});

test('a saved class list gives the same students', () => {
  const { text, ...choice } = shelved(classLists, 'class-list-1.json').data;
  expect(readClassList(text, choice).students.map(({ id }) => id)).toEqual(['Zoë Müller', 'Ana López', 'Seán O’Brien']);
});

test('an exported notebook opens with its cells and outputs', () => {
  const { notebook } = contentOf('notebook-1.json');
  expect(notebook.cells.map(({ outputs }) => outputs?.length)).toEqual([undefined, 2, 1]);
  expect(readIpynb(fixture('notebook-4.5.ipynb'))).toEqual({ ok: true, notebook });
});

test('the first edition’s hand-in earns the same marks, by the assignment’s file and by its link', async () => {
  const byFile = await openFile(assignmentFormat, sourceOf(fixture('assignment-1.json')));
  for (const { data } of [byFile, openLink(fixture('assignment-1.link'))]) {
    const { rows, notices } = await markFiles(data, [sourceOf(fixture('hand-in-1.json'))]);
    expect(notices).toEqual([]);
    expect(rows).toMatchObject([{ student: 'Zoë Müller', at: '2026-10-05T14:00:00.000Z', total: 14 }]);
    expect(rows[0].marks.map(({ verdict, points }) => `${verdict} ${points}`).join(', ')).toBe(
      'right 4, right 3, right 2, right 5, wrong 0, blank 0, unreadable 0',
    );
  }
});

test('a hand-in whose answers are in parts earns every mark', async () => {
  const { rows } = await markFiles(contentOf('assignment-1.json'), [sourceOf(fixture('hand-in-2.json'))]);
  expect(rows[0].total).toBe(20);
});

const linesOf = (gradebook) => gradebookCsv(gradebook).slice(1).trimEnd().split('\r\n');

test('the first edition’s assignment has the same columns', async () => {
  const [head] = linesOf(await markFiles(contentOf('assignment-1.json'), [sourceOf(fixture('hand-in-1.json'))]));
  expect(head).toBe(
    'Student,Q1 Take the diagonal walk (4),"Q2 Complete the board, if it can be done (3)",Q3 Write it in cycles (2),Q4 Solve the board (5),Q5 List the inversions (2),Q6 Can it be solved? (1),Q7 Find the exchanged cells (3),Total,Out of,Handed in (UTC),Mistakes',
  );
});

test('the released kinds keep the titles that head their columns', async () => {
  const lines = readFileSync('tests/known/titles.txt', 'utf8').trimEnd().split('\n');
  const kinds = await Promise.all(lines.map((line) => loadKind(line.split(':')[0])));
  expect(kinds.map(({ name, title }) => `${name}: ${title}`)).toEqual(lines);
});

test('a saved marking gives the same marks', async () => {
  const { assignment, pile, decisions } = contentOf('marking-1.json');
  const { rows } = await markPile(assignment, pile, decisions);
  expect(rows.map(({ student, marks }) => [student, ...marks.map(({ points }) => points)])).toEqual([
    ['Ana', 1, 2, 3, 3, 1, 1, 1],
    ['Bo', 1, 1, 0.5, 0, 0, 1, 0],
  ]);
});

// kinds.test.ts compares each kind with its pins. It would not notice a kind that has gone, and writes a pin that is missing.
test('the pinned instances are those of every version of every kind', async () => {
  const kinds = await Promise.all(kindNames().map(loadKind));
  const wanted = kinds.flatMap(({ name, version, own }) =>
    [...upTo(version), ...(own ? ['own'] : [])].map((each) => `${name}-${each}.txt`),
  );
  expect(
    globSync('tests/unit/subjects/*/pins/*')
      .map((file) => basename(file))
      .sort(),
  ).toEqual(wanted.sort());
});
