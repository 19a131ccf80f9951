import { expect, test } from 'vitest';
import { readClassList } from '../../../../src/features/classroom/readClassList.ts';

const idsOf = (text, choice) => readClassList(text, choice).students.map(({ id }) => id);
const [names, numbers] = [
  ['Ana López', 'Bo Chen'],
  ['0017', '0023'],
];

test.each([
  ['one to a line', 'Ana López\nBo Chen', names],
  ['gaps and stray spaces', '\r\n Ana  López \r\n\r\nBo Chen\t\r\n', names],
  ['a heading', 'Name\nAna López\nBo Chen', names],
  ['a spreadsheet', 'No.\tName\tStudent ID\tGroup\n1\tAna López\t0017\tA\n2\tBo Chen\t0023\tA\n\t\t\t\n', numbers],
  ['a title', 'Algebra, spring\n\nName;ID\nAna López;0017\nBo Chen;0023', numbers],
  ['two columns of names', 'Surname,First name,Group\nLópez,Ana,A\nChen,Bo,A', names],
  ['an empty column of IDs', 'First name,Last name,ID number\nAna,López,\nBo,Chen,', names],
  ['surnames first', 'López, Ana\nChen, Bo', ['López, Ana', 'Chen, Bo']],
  ['quoted commas', 'Student,ID\n"López, Ana",0017\n"Chen, Bo",0023', numbers],
  ['no headings', 'A\t0017\tAna\nA\t0023\tBo', numbers],
  ['row numbers and no headings', '1\tAna López\n2\tBo Chen', names],
  ['a numbered list', '1. Ana López\n2. Bo Chen', names],
  ['bullets', '• Ana López\n• Bo Chen', names],
  ['one line of names', 'Ana López, Bo Chen, Cy Dunn', [...names, 'Cy Dunn']],
  ['an unclosed quotation mark', '"Al\nBo Chen', ['"Al', 'Bo Chen']],
  ['a title that could be a heading', 'Students\nName\tID\nAna\t0017\nBo\t0023', numbers],
  ['roles and no headings', 'Ana López\tStudent\nBo Chen\tStudent', names],
  ['a code fence', '```\nAna López\nBo Chen\n```', names],
  ['a Markdown table', '| Name | ID |\n|---|:-:|\n| Ana | 0017 |\n| Bo | 0023 |', numbers],
  ['zeros kept by a formula', 'ID,Name\n="0017",Ana\n"=""0023""",Bo', numbers],
  ['IDs taken for decimals', 'ID,Name\n17.0,Ana\n23.0,Bo', ['17', '23']],
  ['headings alone', 'Name,ID,Group', []],
  ['nothing', ' \n', []],
])('a list with %s', (_, text, ids) => {
  expect(idsOf(text)).toEqual(ids);
});

test('an ID that a spreadsheet has garbled is named, and gets no sheet', () => {
  const { students, skipped } = readClassList('ID\nZo\ufffd\n2.02601E+11\nBo');
  expect([students, skipped]).toEqual([[{ id: 'Bo' }], ['Zo\ufffd', '2.02601E+11']]);
});

test('the teacher can choose the column, and say that there are headings', () => {
  const text = 'Nom\tMatricule\nAna López\t0017\nBo Chen\t0023';
  expect(idsOf(text, { headed: true })).toEqual(names);
  expect(idsOf(text, { headed: true, column: 'Matricule' })).toEqual(numbers);
});

test('names go beside IDs, and repeated and missing IDs are reported', () => {
  expect(readClassList('ID\tName\nx1\tAna\nX1\tBo\n\tCy')).toMatchObject({
    students: [{ id: 'x1', name: 'Ana' }],
    repeated: ['X1'],
    skipped: ['Cy'],
  });
});
