import { expect, test } from 'vitest';
import { openFile } from '../../../../src/core/storage/file.ts';
import { unpack } from '../../../../src/core/storage/link.ts';
import { openLink } from '../../../../src/features/classroom/files.ts';
import { handInFormat } from '../../../../src/features/classroom/handIn.ts';
import { sharedNotebook } from '../../../../src/features/notebook/notebooks.ts';
import { fixture, packedIn, sourceOf } from '../fixtures.ts';

const handIn = fixture('hand-in-1.json');
const link = fixture('assignment-1.link').trim();
const opened = (name) => ({ ok: true, data: JSON.parse(fixture(name)).data });

test.each([
  ['saved by Notepad as Unicode', Buffer.from(`\ufeff${handIn.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['between a greeting and a signature', `Dear Dr Li,\n\n${handIn}\nZoë\n-- \nSent from my phone`],
  ['quoted in a reply', handIn.replace(/^/gm, '> ')],
  ['indented with no-break spaces', handIn.replaceAll('  ', '\u00a0 ')],
  ['in a code fence', `\`\`\`json\n${handIn}\`\`\``],
])('a hand-in %s opens as it was', async (_how, content) => {
  expect(await openFile(handInFormat, sourceOf(content))).toEqual(opened('hand-in-1.json'));
});

test.each([
  ['a hand-in with a line broken inside an answer', handIn.replace('33 40 17 ', '33 40 17\n'), 'damaged'],
  ['two hand-ins in one mail', `Ours:\n${handIn}${handIn}`, 'damaged'],
  ['a PDF', '%PDF-1.7\n1 0 obj', 'foreign'],
  ['a workbook', 'PK\x03\x04\x14\x00', 'foreign'],
  ['rich text', '{\\rtf1\\ansi 8 1 6}', 'foreign'],
])('%s is refused', async (_what, content, problem) => {
  expect(await openFile(handInFormat, sourceOf(content))).toEqual({ ok: false, problem });
});

test.each([
  ['quoted over several lines', link.replace(/.{70}/g, '$&\r\n> ')],
  ['broken, and then pasted into the address bar', link.replace(/.{70}/g, '$&%20')],
  ['inside a mail filter’s own link', `https://filter.example.org/?url=${encodeURIComponent(link)}&data=05`],
])('a student’s link %s opens', (_how, sent) => {
  expect(openLink(sent)).toEqual(opened('assignment-1.json'));
});

test('a notebook’s link opens with a line break in it, or the end of a sentence after it', () => {
  const packed = packedIn(fixture('shared-notebook-1.link'));
  for (const sent of [`${packed}.`, `${packed}).`, packed.replace(/.{70}/g, '$& ')]) {
    expect(unpack(sharedNotebook, sent)).toEqual(opened('shared-notebook-1.json'));
  }
});
