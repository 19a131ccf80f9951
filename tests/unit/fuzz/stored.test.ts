import * as fc from 'fast-check';
import { strToU8, zipSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { figureFormat } from '../../../src/core/storage/figureLink.ts';
import { openText } from '../../../src/core/storage/file.ts';
import { seal } from '../../../src/core/storage/format.ts';
import { largestUnpacked, longestLink, pack, unpack } from '../../../src/core/storage/link.ts';
import { Shelf } from '../../../src/core/storage/Shelf.ts';
import { assignmentFormat } from '../../../src/features/classroom/assignment.ts';
import { openLink } from '../../../src/features/classroom/files.ts';
import { gradebookCsv } from '../../../src/features/classroom/marking/csv.ts';
import { markingFormat } from '../../../src/features/classroom/marking/saved.ts';
import { sayNotice } from '../../../src/features/classroom/words/marking.ts';
import { progressFormat } from '../../../src/features/exercises/progress.ts';
import { exportProgress, importProgress } from '../../../src/features/exercises/progressFile.ts';
import { readIpynb, writeIpynb } from '../../../src/features/notebook/ipynb/file.ts';
import { foreignLanguageOf, notebookLimits } from '../../../src/features/notebook/ipynb/notebook.ts';
import { sayRefusal } from '../../../src/features/notebook/words/files.ts';
import { storageOf } from '../core/storageOf.ts';
import { markFiles, markPile } from '../features/classroom/examples.ts';
import { fixture, linkFormats, packedIn, sourceOf } from '../features/fixtures.ts';
import { isSound, mutatedFile, mutatedText, survives } from './mutated.ts';

const causes = ['damaged', 'foreign', 'newer'];
const assignment = JSON.parse(fixture('assignment-1.json')).data;
const handIn = fixture('hand-in-1.json');
const packText = (text) => Buffer.from(zlibSync(strToU8(text))).toString('base64url');
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

for (const format of linkFormats) {
  const [link, text] = ['link', 'json'].map((ending) => fixture(`${format.name}-1.${ending}`));

  test(`a spoilt ${format.name} link gives what it held or a cause, never something else`, () => {
    survives(
      fc.property(mutatedText([packedIn(link)]), (packed) => {
        const opened = unpack(format, packed);
        if (opened.ok) expect(opened.data).toEqual(JSON.parse(text).data);
        else expect(causes).toContain(opened.problem);
      }),
      200,
    );
  });

  test(`any content in a ${format.name} link gives data that can be linked again, or a cause`, () => {
    survives(
      fc.property(mutatedFile(text), (content) => {
        const opened = unpack(format, packText(content));
        if (opened.ok)
          expect(seal(format, unpack(format, pack(format, opened.data)).data)).toBe(seal(format, opened.data));
        else expect(causes).toContain(opened.problem);
      }),
      200,
    );
  });
}

test('any text in the place of a student’s link gives the assignment or a cause', () => {
  survives(
    fc.property(mutatedText([fixture('assignment-1.link')]), (link) => {
      const opened = openLink(link);
      expect([assignment, ...causes]).toContainEqual(opened.data ?? opened.problem);
    }),
    200,
  );
});

test('any file of progress is imported so that it can be exported, or changes nothing', () => {
  survives(
    fc.property(mutatedFile(fixture('progress-file-1.json')), (text) => {
      const storage = storageOf();
      const shelf = new Shelf(progressFormat, () => storage);
      const imported = importProgress(shelf, text);
      expect(storage.length).toBe(imported.ok ? imported.count : 0);
      expect(shelf.ids().filter((id) => shelf.read(id).problem)).toEqual([]);
      if (imported.ok) expect(importProgress(shelf, exportProgress(shelf)).ok).toBe(true);
      else expect(causes).toContain(imported.problem);
    }),
    400,
  );
});

test('any .ipynb gives a notebook that can be downloaded and opened again, or a cause', () => {
  survives(
    fc.property(mutatedFile(fixture('notebook-4.5.ipynb')), (text) => {
      const read = readIpynb(text);
      if (!read.ok) return void expect(isSound(sayRefusal('It', read, notebookLimits))).toBe(true);
      const written = writeIpynb(read.notebook);
      expect(writeIpynb(readIpynb(written).notebook)).toBe(written);
      // A language is named only if the file names it, and is named alike once the notebook has been downloaded.
      const language = foreignLanguageOf(read.notebook);
      const { kernelspec, language_info } = read.notebook.metadata;
      expect([undefined, language_info?.name, kernelspec?.language, kernelspec?.name]).toContain(language);
      expect(foreignLanguageOf(readIpynb(written).notebook)).toBe(language);
    }),
    400,
  );
});

async function expectMarkedOrNamed(set, file) {
  const gradebook = await markFiles(set, [file]);
  const { rows, notices } = gradebook;
  expect(notices.map(sayNotice).filter((sentence) => !isSound(sentence))).toEqual([]);
  expect(gradebookCsv(gradebook)).not.toMatch(/NaN/);
  return rows.length + notices.length;
}

test('any hand-in is marked or named', async () => {
  await survives(
    fc.asyncProperty(mutatedFile(handIn), async (text) => {
      expect(await expectMarkedOrNamed(assignment, sourceOf(text))).toBeGreaterThan(0);
    }),
    200,
  );
});

test('a spoilt archive of hand-ins stops no marking', async () => {
  const archive = zipSync({ 'zoe.json': strToU8(handIn) }, { mtime: '2026-10-05T12:00' });
  await survives(
    fc.asyncProperty(fc.noBias(fc.nat(archive.length - 1)), fc.nat(255), async (at, byte) => {
      await expectMarkedOrNamed(assignment, sourceOf(archive.with(at, byte), 'class.zip'));
    }),
    100,
  );
});

test('any assignment marks a hand-in, or is refused for a cause', async () => {
  await survives(
    fc.asyncProperty(mutatedFile(fixture('assignment-1.json')), async (text) => {
      const opened = openText(assignmentFormat, text);
      if (!opened.ok) return void expect(causes).toContain(opened.problem);
      await expectMarkedOrNamed(opened.data, sourceOf(handIn)).catch(({ message }) =>
        expect(message).toMatch(/^Question \d+: /),
      );
    }),
    200,
  );
});

test('any saved marking gives marks, or is refused for a cause', async () => {
  await survives(
    fc.asyncProperty(mutatedFile(fixture('marking-1.json')), async (text) => {
      const opened = openText(markingFormat, text);
      if (!opened.ok) return void expect(causes).toContain(opened.problem);
      const { assignment, pile, decisions } = opened.data;
      await markPile(assignment, pile, decisions).then(
        (gradebook) => expect(gradebookCsv(gradebook)).not.toMatch(/NaN/),
        ({ message }) => expect(message).toMatch(/^Question \d+: /),
      );
    }),
    200,
  );
});

test('a short link that would unpack to megabytes is refused', () => {
  const packed = pack(figureFormat, { id: 'walk', state: [['input', ' '.repeat(largestUnpacked)]] });
  expect(packed.length).toBeLessThan(longestLink);
  expect(unpack(figureFormat, packed)).toEqual({ ok: false, problem: 'damaged' });
});

test('nesting too deep to write out again is refused, and a plot’s is not', () => {
  const inLink = (depth) => packText(fixture('figure-1.json').replace('40', nested(depth)));
  const inNotebook = (depth) => fixture('notebook-4.5.ipynb').replace('"Lo Shu — 洛書"', nested(depth));
  expect([30, 100_000].map((depth) => unpack(figureFormat, inLink(depth)).problem)).toEqual([undefined, 'damaged']);
  expect([30, 100_000].map((depth) => readIpynb(inNotebook(depth)).where)).toEqual([undefined, 'metadata.title']);
});
