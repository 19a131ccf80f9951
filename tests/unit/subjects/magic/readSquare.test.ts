import { expect, test } from 'vitest';
import { toRows } from '../../../../src/core/math/grid.ts';
import { writeGrid } from '../../../../src/core/notation/writeGrid.ts';
import { construct } from '../../../../src/subjects/magic/math/construct.ts';
import { readSquare } from '../../../../src/subjects/magic/notation/readSquare.ts';
import { squares } from '../../../known/magic.ts';

function read(text) {
  const reading = readSquare(text);
  return reading.ok ? toRows(reading.value) : reading.problem;
}

const notesOf = (text) => readSquare(text).notes.map(({ kind }) => kind);

test.each([
  '8 1 6\n3 5 7\n4 9 2',
  '8\t1\t6\r\n3\t5\t7\r\n4\t9\t2\r\n',
  '8 1 6\r3 5 7\r4 9 2\x1a',
  '\ufeffMy square;;\r\n;;\r\n8;1;6\r\n3;5;7\r\n4;9;2\r\n;;\r\n',
  'sep=;\n8;1;6\n3;5;7\n4;9;2',
  ',,,\n,8,1,6\n,3,5,7\n,4,9,2\n',
  '"8","1","6"\n"3","5","7"\n"4","9","2"',
  '"Square 1, by Ann",,\n8,1,6\n3,5,7\n4,9,2',
  '8, 1, 6,\n3, 5, 7,\n4, 9, 2',
  '8, 1, 6\n3 5 7\n4, 9 2',
  '8\t\t1\t\t6\n\n3\t\t5\t\t7\n\n4\t\t9\t\t2',
  '[8 1 6; 3 5 7; 4 9 2]',
  'M = [8,1,6;3,5,7;4,9,2];',
  '[8 1 6;\n 3 5 7;\n 4 9 2]',
  'M = [8 1 6; ...\n 3 5 7; ...\n 4 9 2];',
  'ans =\n\n  Columns 1 through 2\n\n   8   1\n   3   5\n   4   9\n\n  Column 3\n\n   6\n   7\n   2\n\n>> ',
  ' Columns 1 and 2:\r\n\r\n 8 1\r\n 3 5\r\n 4 9\r\n\r\n Column 3:\r\n\r\n 6\r\n 7\r\n 2',
  '[[np.int64(8), np.int64(1), np.int64(6)], [3, 5, 7], [4, 9, np.float64(2.0)]]',
  '\\begin{tabular}{|*{3}{c|}}\n8 & 1 & 6 \\\\ % top row\n\\cline{1-3}\n3 & 5 & 7 \\\\\n4 & 9 & 2\n\\end{tabular}',
  'ans =\n\n     8     1     6\n     3     5     7\n     4     9     2\n',
  '>> magic(3)\n\nans =\n\n 8.0000 1.0000 6.0000\n 3.0000 5.0000 7.0000\n 4.0000 9.0000 2.0000',
  '8,0;1,0;6,0\n3,0;5,0;7,0\n4,0;9,0;2,0',
  '[[8, 1, 6], [3, 5, 7], [4, 9, 2]]',
  '\\begin{matrix}8&1&6\\\\3&5&7\\\\4&9&2\\end{matrix}\n100% magic',
  '[\n  [\n    8,\n    1,\n    6\n  ],\n  [3, 5, 7],\n  [4, 9, 2],\n]',
  '{{8,1,6},{3,5,7},{4,9,2}}',
  '((8, 1, 6), (3, 5, 7), (4, 9, 2))',
  '[8, 1, 6],\n[3, 5, 7],\n[4, 9, 2]',
  'array([[8, 1, 6],\n       [3, 5, 7],\n       [4, 9, 2]], dtype=int32)',
  'm = np.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]])',
  '[[8. 1. 6.]\n [3. 5. 7.]\n [4. 9. 2.]]',
  '8.000000000000000000e+00 1.0e+00 6e0\n3 5 7\n4 9 2',
  '     [,1] [,2] [,3]\n[1,]    8    1    6\n[2,]    3    5    7\n[3,]    4    9    2',
  '"","V1","V2","V3"\n"1",8,1,6\n"2",3,5,7\n"3",4,9,2',
  '   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2',
  ',0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2',
  '0,1,2\n8,1,6\n3,5,7\n4,9,2',
  '\\begin{pmatrix} 8 & 1 & 6 \\\\ 3 & 5 & 7 \\\\ 4 & 9 & 2 \\end{pmatrix}',
  '$$\nM = \\left(\\begin{array}{|c|c|c|}\n\\hline\n8&1&6\\\\\\hline\n3&\\mathbf{5}&7\\\\[2pt]\n4&9&2\\\\\n\\end{array}\\right)\n$$',
  '| 8 | 1 | 6 |\n|---|---|---|\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |',
  '| a | b | c |\n|:-:|:-:|:-:|\n| 8 | 1 | 6 |\n| 3 | **5** | 7 |\n| 4 | 9 | 2 |',
  '```text\n8 1 6\n3 5 7\n4 9 2\n```',
  '+---+---+---+\n| 8 | 1 | 6 |\n+---+---+---+\n| 3 | 5 | 7 |\n+---+---+---+\n| 4 | 9 | 2 |\n+---+---+---+',
  '┌─┬─┬─┐\n│8│1│6│\n│3│5│7│\n│4│9│2│\n└─┴─┴─┘',
  '8 1 6 / 3 5 7 / 4 9 2',
  '816/357/492',
  '816357492',
  '8,1,6,3,5,7,4,9,2',
  '8;1;6;3;5;7;4;9;2',
  '8\n1\n6\n3\n5\n7\n4\n9\n2',
  '８\u3000１\u3000６\n3\u00a05\u00a07\n4\u20099\u200b 2',
  'Order 3\n8 1 6\n3 5 7\n4 9 2\nsum = 15',
  'n = 3\n8 1 6\n3 5 7\n4 9 2',
  '3\n8 1 6\n3 5 7\n4 9 2',
  '3 x 3\n8 1 6\n3 5 7\n4 9 2',
  '2026-03-14\n8 1 6\n3 5 7\n4 9 2',
  'Lo Shu (650)\n8 1 6\n3 5 7\n4 9 2',
  '1. 8 1 6\n2. 3 5 7\n3. 4 9 2',
  'Row 1: 8 1 6\nRow 2: 3 5 7\nRow 3: 4 9 2',
  ',A,B,C\nRow 1,8,1,6\nRow 2,3,5,7\nRow 3,4,9,2',
  '8,1,6,15\n3,5,7,15\n4,9,2,15\n15,15,15,45',
  '8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15',
  '8 1 6 = 15\n3 5 7 = 15\n4 9 2 = 15',
  '8 1 6 | 15\n3 5 7 | 15\n4 9 2 | 15\n---------\n15 15 15',
  ',a,b,c,Total\nx,8,1,6,15\ny,3,5,7,15\nz,4,9,2,15\nTotal,15,15,15,45',
])('%j is the square of order 3', (text) => {
  expect(read(text)).toEqual(squares[3]);
});

test.each([
  '"1,000",−2\n300,"4,000"',
  '1,000\t-2\n300\t4,000',
  '1,000 -2\n300 4,000',
  '1 000;–2\n300;4 000',
  '1\u202f000 -2\n300 4\u202f000',
  "1'000;-2\n300;4'000",
])('%j has thousands in groups, and a minus sign', (text) => {
  expect(read(text).flat()).toEqual([1000, -2, 300, 4000]);
});

test('commas between numbers of three digits part cells', () => {
  expect(read('100,200\n300,400').flat()).toEqual([100, 200, 300, 400]);
  expect(read('[[100,200], [300,400]]').flat()).toEqual([100, 200, 300, 400]);
  expect(read('[100,200; 300,400]').flat()).toEqual([100, 200, 300, 400]);
});

test('what was left out or assumed is noted', () => {
  expect(notesOf('8 1 6\n3 5 7\n4 9 2')).toEqual([]);
  expect(readSquare('Mine\n8 1 6\n3 5 7\n4 9 2').notes).toEqual([{ kind: 'ignoredLines', first: 'Mine', count: 1 }]);
  expect(notesOf('8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15 15')).toEqual(['totalsRow', 'totalsColumn']);
  expect(notesOf('8 1 6 3 5 7 4 9 2')).toEqual(['folded']);
});

test('totals that were only hoped for are still totals', () => {
  expect(read('1 8 6 15\n3 5 7 15\n4 9 2 15\n15 15 15')[0]).toEqual([1, 8, 6]);
});

test.each([
  ['\n', { kind: 'empty' }],
  [';;\n;;', { kind: 'empty' }],
  ['a square', { kind: 'noNumbers' }],
  ['8 1 6\n3 5\n4 9 2', { kind: 'unevenRow', row: 2, found: 2, expected: 3 }],
  ['8 1\n3 5 7\n4 9 2', { kind: 'unevenRow', row: 1, found: 2, expected: 3 }],
  ['8 1 6\n3 5 7\n4 9 2\n1', { kind: 'unevenRow', row: 4 }],
  ['8 l 6\n3 5 7\n4 9 2', { kind: 'notNumber', text: 'l', row: 1, column: 2 }],
  ['8 one 6\n3 5 7\n4 9 2', { kind: 'notNumber', row: 1, column: 2 }],
  ['8 1 6\n3 5 7\n4 g z', { kind: 'notNumber', row: 3, column: 2 }],
  ['8,1,6\n3,,7\n4,9,2', { kind: 'notNumber', text: '', row: 2, column: 2 }],
  ['a,b,c,Notes\n8,1,6,done\n3,5,7,done\n4,9,2,done', { kind: 'notNumber', text: 'done', row: 1, column: 4 }],
  ['eight one 6\n3 5 7\n4 9 2', { kind: 'doubtfulLine', text: 'eight one 6' }],
  ['8 1 6\n3 5.5 7\n4 9 2', { kind: 'notWhole', row: 2, column: 2 }],
  ['8 1 6\n3 5 7\n4 9 99999999999999', { kind: 'tooLarge', row: 3, column: 3 }],
  ['8 1 6\n3 5 7', { kind: 'notSquare', rows: 2, columns: 3 }],
  ['8 1 6 3 5 7 4 9', { kind: 'shapeUnknown', count: 8 }],
  ['PK\x03\x04\x14\x00', { kind: 'notText' }],
  ['%PDF-1.7\n1 0 obj', { kind: 'notText' }],
  ['{\\rtf1\\ansi 8 1 6}', { kind: 'notText' }],
])('%j cannot be read, for a named cause', (text, problem) => {
  expect(read(text)).toMatchObject(problem);
});

test('a square that was written out is read back, in any layout', () => {
  for (const order of [1, 3, 4, 5, 6, 10, 40, 101]) {
    const rows = toRows(construct(order));
    for (const text of [writeGrid(construct(order)), rows.join('\n'), JSON.stringify(rows), rows.join()]) {
      expect(read(text)).toEqual(rows);
    }
  }
});

test('a square past order 2,048, and text past 64 MB, are refused', () => {
  expect(read(`${'1 '.repeat(2049)}\n`.repeat(2049))).toEqual({ kind: 'tooMany' });
  expect(read(' '.repeat(2 ** 26 + 1))).toEqual({ kind: 'tooMuchText' });
});
