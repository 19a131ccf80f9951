import { expect, test } from 'vitest';
import { fromRows, toRows } from '../../../../src/core/math/grid.ts';
import { writeGrid } from '../../../../src/core/notation/writeGrid.ts';
import { readPuzzle } from '../../../../src/subjects/puzzle/notation/readPuzzle.ts';
import { permutationsOf, upTo } from '../../brute.ts';

function read(text) {
  const reading = readPuzzle(text);
  return reading.ok ? toRows(reading.value).join(' / ') : reading.problem;
}

test.each(['0', '_', '__', '.', 'x', 'X', '*', '-', '16', 'blank', 'None'])('the blank may be written %s', (blank) => {
  expect(read(`1 2 3 4\n5 6 7 8\n9 10 11 ${blank}\n13 14 15 12`)).toBe('1,2,3,4 / 5,6,7,8 / 9,10,11,0 / 13,14,15,12');
});

test.each([
  ['1,2,3,4\n5,6,7,8\n9,10,11,\n13,14,15,12', '1,2,3,4 / 5,6,7,8 / 9,10,11,0 / 13,14,15,12'],
  ['\t1\t2\n3\t4\t5', '0,1,2 / 3,4,5'],
  ['1\t2\r\n3\t\r\n', '1,2 / 3,0'],
  ["[[1, 2], [3, ' ']]", '1,2 / 3,0'],
  ['1;2\n3;', '1,2 / 3,0'],
  ['Puzzle 7;;;\n;1;2;\n;;3;', '1,2 / 0,3'],
  ['| 1 | 2 | 3 |\n|---|---|---|\n| 4 | 5 |   |', '1,2,3 / 4,5,0'],
  ['\\begin{matrix} 1 & 2 \\\\ & 3 \\end{matrix}', '1,2 / 0,3'],
  ['1 2\n3 0\n5 4', '1,2 / 3,0 / 5,4'],
  ['3 2\n1 0\n5 4', '3,2 / 1,0 / 5,4'],
  ['1 2 3\n0 5 4', '1,2,3 / 0,5,4'],
  ['1 2 3 / _ 5 4', '1,2,3 / 0,5,4'],
  ['7 8 0 6 5 4 1 2 3', '7,8,0 / 6,5,4 / 1,2,3'],
  ['7,8,,6,5,4,1,2,3', '7,8,0 / 6,5,4 / 1,2,3'],
  ['78_654123', '7,8,0 / 6,5,4 / 1,2,3'],
  ['Puzzle 3 x 3\n7 8 x\n6 5 4\n1 2 3', '7,8,0 / 6,5,4 / 1,2,3'],
  [',0,1,2\n0,7,8,0\n1,6,5,4\n2,1,2,3', '7,8,0 / 6,5,4 / 1,2,3'],
  ['1 2 3\n4 5 6\n7 7 0', '1,2,3 / 4,5,6 / 7,7,0'],
])('%j is the board %s', (text, rows) => {
  expect(read(text)).toBe(rows);
});

test.each([
  ['1 2 3 0 5 4', { kind: 'shapeUnknown', count: 6 }],
  ['1 2 3\n4 5 6\n7 8', { kind: 'unevenRow', row: 3, found: 2, expected: 3 }],
  ['1 2 3\n4 5', { kind: 'unevenRow', row: 2 }],
  ['1,2,3,4\n5,6,7,8\n9,10,11,12\n13,l4,l5,', { kind: 'notNumber', row: 4, column: 2 }],
  ['1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 fifteen gap', { kind: 'doubtfulLine' }],
  ['0', { kind: 'tooSmall' }],
])('%j cannot be read, for a named cause', (text, problem) => {
  expect(read(text)).toMatchObject(problem);
});

test('no small board loses a row or a column as labels, totals or a size', () => {
  for (const cells of permutationsOf(upTo(6, 0))) {
    for (const width of [2, 3]) {
      const rows = upTo(6 / width, 0).map((row) => cells.slice(row * width, (row + 1) * width));
      const csv = rows.join('\n');
      for (const text of [csv, csv.replace('0', ''), csv.replace('0', '6'), writeGrid(fromRows(rows), 'x')]) {
        expect(read(text), text).toBe(rows.join(' / '));
      }
    }
  }
});

test.each(['\\square', '\\Box', '\\phantom{0}'])('%s is the blank in TeX', (blank) => {
  const { value } = readPuzzle(`\\begin{array}{cc} 1 & 2 \\\\ ${blank} & 3 \\end{array}`);
  expect([...value.cells]).toEqual([1, 2, 0, 3]);
});
