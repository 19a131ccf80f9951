import { expect, test } from 'vitest';
import { gridField } from '../../../components/kit/controls/gridField.ts';
import { generatorsField } from '../../../components/subjects/group/generatorsField.ts';
import { graphField } from '../../../components/subjects/group/graphField.ts';
import { squareField } from '../../../components/subjects/magic/definition/squareField.ts';
import { rowField } from '../../../components/subjects/permutation/rowField.ts';
import { puzzleField } from '../../../components/subjects/puzzle/puzzleField.ts';
import { coverField, sudokuField } from '../../../components/subjects/queens/general/fields.ts';
import { queensField } from '../../../components/subjects/queens/queensField.ts';

/** Each of the `same` texts must give the value unremarked, each `noted` one with a remark, and each `refused` its cause. */
function reads(name, field, value, { same, noted, refused }) {
  test.each(same)(`the ${name} field reads %j`, (text) => {
    expect(field.read(text)).toEqual({ ok: true, value, said: [] });
  });
  test.each(noted)(`the ${name} field reads %j, and says how`, (text, words) => {
    expect(field.read(text)).toEqual({ ok: true, value, said: [expect.stringContaining(words)] });
  });
  test.each(refused)(`the ${name} field refuses %j`, (text, cause) => {
    expect(field.read(text)).toEqual({ ok: false, message: expect.stringContaining(cause) });
  });
}

const edges = ['12', '23', '13', '34'].map((edge) => [...edge].map(Number));

reads(
  'graph',
  graphField,
  { size: 4, edges },
  {
    same: [
      '1-2-3-1 3-4',
      '1 – 2 – 3 – 1, 3--4',
      '1 2\n2 3\n3 1\n3 4',
      '"1";"2"\r\n"2";"3"\r\n"3";"1"\r\n"3";"4"\r\n',
      '1.0\t2.0\n2.0\t3.0\n3.0\t1.0\n3.0\t4.0',
      '1 2, 2 3, 3 1, 3 4',
      '1,2 2,3 3,1 3,4',
      '[(1, 2), (2, 3), (3, 1), (3, 4)]',
      '{1,2}, {2,3}, {1,3}, {3,4}',
      '```\n1-2-3-1\n3-4\n```',
    ],
    noted: [
      ['from,to\n1,2\n2,3\n3,1\n3,4', '“from,to” was left out'],
      ['Graph 1\n1-2-3-1 3-4', '“Graph 1” was left out'],
      ['1-2-3-1 3-4 # a kite', '“# a kite” was left out'],
    ],
    refused: [
      ['1 2 3\n2 3\n3 4', 'A lone 2'],
      ['1-2-3\n3 4', 'A lone 3'],
      ['0-1 1-2 2-3', '“0-1” is not an edge'],
      ['NaN,2\n2,3\n3,4', '“NaN-2” is not an edge'],
      ['1-2 and 2-3\n3-4', '“and” is not an edge'],
      ['1-2-2-3', '2-2 joins a vertex to itself'],
      ['1-2-13', 'The last vertex is 13'],
      [' ', 'no edge'],
    ],
  },
);

reads(
  'cover',
  coverField,
  { items: [...'ABCD'], options: [[1, 4], [2], [2, 3, 4]] },
  {
    same: ['AD B BCD', 'da, b, bcd', 'A,D\nB\nB,C,D', 'A D; B; B C D', '{A, D}, {B}, {B, C, D}', '["AD", "B", "BCD"]'],
    noted: [['# My example\nAD B BCD', '“# My example” was left out']],
    refused: [
      ['Cover\nAD B BCD', '“Cover” is not an option'],
      ['AD B and BCD', '“and” is not an option'],
      ['1 4\n2', '“1” is not an option'],
      ['A D\nBCD', '“A D” may be one option or several'],
      ['AD BCB', 'BCB has a letter twice'],
      ['ABCDEFGHIJK', 'too large'],
    ],
  },
);

test('letters on one line are an option each, unless brackets hold them together', () => {
  expect(['A B', 'A, B', '{A, B}'].map((text) => coverField.read(text).value.options.length)).toEqual([2, 2, 1]);
});

const sudoku = '1..4\n.41.\n2.4.\n.3.1';

reads(
  'sudoku',
  sudokuField,
  { rows: 4, columns: 4, cells: [...'1004041020400301'].map(Number) },
  {
    same: [
      sudoku,
      '1004041020400301',
      '1. .4\n.4 1.\n2. 4.\n.3 .1',
      '1.|.4\n.4|1.\n--+--\n2.|4.\n.3|.1',
      '1\t\t\t4\r\n\t4\t1\t\r\n2\t\t4\t\r\n\t3\t\t1\r\n',
      '1.0,,,4.0\n,4.0,1.0,\n2.0,,4.0,\n,3.0,,1.0',
      `\`\`\`\n${sudoku}\n\`\`\``,
    ],
    noted: [
      [`Grid 01\n${sudoku}`, '“Grid 01” was left out'],
      ['Monday,,,\n1,,,4\n,4,1,\n2,,4,\n,3,,1', '“Monday” was left out'],
      [`${sudoku}\nFrom page 12`, '“From page 12” was left out'],
      ['1..4.41.2.4..3.1 # easy', '“# easy” was left out'],
    ],
    refused: [
      [sudoku.replace('2', 'z'), '“z” cannot be read'],
      [sudoku.replace('\n', '\nand then\n'), 'cannot be read'],
      ['NaN,0,0,4\n0,4,1,0\n2,0,4,0\n0,3,0,1', '“NaN” cannot be read'],
      [`Grid 01\n${sudoku.slice(1)}`, 'This has 15 cells'],
    ],
  },
);

reads(
  'matrix',
  gridField({ least: 2, most: 3 }),
  { rows: 3, columns: 3, cells: [2, 1, 3, 0, 4, 7, 5, 2, 1] },
  {
    same: ['2 1 3\n0 4 7\n5 2 1', '(2 1 3)\n(0 4 7)\n(5 2 1)'],
    noted: [
      ['Exercise (9)\n2 1 3\n0 4 7\n5 2 1', 'was left out as a title'],
      ['A = [2 1 3; 0 4 7; 5 2 1]', '“A =” was left out'],
      ['2,1,3\n0,4,(7)\n5,2,1', '“(7)” was read as 7. A negative number needs a minus sign.'],
    ],
    refused: [['2 1\n0 4\n5 2', 'This is 3×2.']],
  },
);

reads(
  'generators',
  generatorsField(3, 3, {}),
  [
    [2, 3, 1],
    [2, 1, 3],
  ],
  {
    same: ['(1 2 3), (1 2)', '```gap\n(1,2,3)\n(1,2)\n```', 'sep=;\n2;3;1\n2;1;3'],
    noted: [['(1 2 3), (1 2) # and (2 3)', '“# and (2 3)” was left out']],
    refused: [
      ['#DIV/0!,3,1\n2,1,3', '“#DIV/0!”, which is not a number'],
      ['NaN,2,1\n2,1,3', '“NaN”, which is not a number'],
      ['2 3 1\n2 2 3', 'In b: '],
    ],
  },
);

test.each([
  ['row', rowField, '3 1 2'],
  ['puzzle', puzzleField(), '1 2\n3 _'],
  ['square', squareField, '8 1 6\n3 5 7\n4 9 2'],
  ['queens', queensField({ label: 'Queens', most: 8 }), '2 4 1 3'],
])('the %s field says that it left out a title, and nothing of clean input', (_, field, text) => {
  const clean = field.read(text);
  expect(clean).toMatchObject({ ok: true, said: [] });
  expect(field.read(`My homework\n${text}`)).toEqual({ ...clean, said: [expect.stringContaining('My homework')] });
});
