import { expect, test } from 'vitest';
import { columnsOf, fromColumns } from '../../../../src/subjects/queens/math/placement.ts';
import { readQueens } from '../../../../src/subjects/queens/notation/readQueens.ts';
import { writeBoard } from '../../../../src/subjects/queens/notation/writeBoard.ts';
import { permutationsOf, upTo } from '../../brute.ts';

function read(text) {
  const reading = readQueens(text);
  return reading.ok ? reading.value : reading.problem;
}

test.each([
  '2 4 1 3',
  '[2, 4, 1, 3]',
  '(2,4,1,3)',
  '2413',
  '[[False  True False False]\n [False False False  True]\n [ True False False False]\n [False False  True False]]',
  'FALSE,TRUE,FALSE,FALSE\nFALSE,FALSE,FALSE,TRUE\nTRUE,FALSE,FALSE,FALSE\nFALSE,FALSE,TRUE,FALSE\nTrue',
  'queens = [1, 3, 0, 2]',
  'column\n2\n4\n1\n3',
  'Solution 1\n2;4;1;3',
  '1 2 3 4\n2 4 1 3',
  '.Q..\n...Q\nQ...\n..Q.',
  '-Q--\n---Q\nQ---\n--Q-',
  '. Q . .\n. . . Q\nQ . . .\n. . Q .',
  '_ x _ _\n_ _ _ x\nx _ _ _\n_ _ x _',
  'x Q x x\nx x x Q\nQ x x x\nx x Q x',
  '·♛··\n···♛\n♛···\n··♛·',
  '⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜',
  '[".Q..","...Q","Q...","..Q."]',
  "[['.','Q','.','.'],['.','.','.','Q'],['Q','.','.','.'],['.','.','Q','.']]",
  '.Q../...Q/Q.../..Q.',
  'Solution 1:\n.Q..\n...Q\nQ...\n..Q.\n4-Queens',
  '4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d',
  '  1 2 3 4\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .',
  ' abcd\n4 .Q.. 4\n3 ...Q 3\n2 Q... 2\n1 ..Q. 1',
  '+-+-+-+-+\n| |Q| | |\n+-+-+-+-+\n| | | |Q|\n+-+-+-+-+\n|Q| | | |\n+-+-+-+-+\n| | |Q| |\n+-+-+-+-+',
  '\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t',
  ',Q\n,,,Q\nQ\n,,Q',
  'My board;;;;\n;;;;\n;;1;;\n;;;;1\n;1;;;\n;;;1;',
  ',a,b,c,d\n4,,Q,,\n3,,,,Q\n2,Q,,,\n1,,,Q,',
  '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0',
  '0100\n0001\n1000\n0010',
  '[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]',
  '0.00,1.00,0.00,0.00\n0.00,0.00,0.00,1.00\n1.00,0.00,0.00,0.00\n0.00,0.00,1.00,0.00',
  '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0'.replace(/\d/g, '$&.000000000000000000e+00'),
  '2 4 1 3'.replace(/\d/g, '$&.0000000e+00'),
  '0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\nSums,1,1,1',
  ',0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,0,0,0\n3,0,0,1,0',
  'c1,c2,c3,c4\n0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0',
  'Exported 2026-01-10\n0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\nTotal,1,1,1,1',
  'b4 d3 a2 c1',
  'A2, B4, C1 and D3.',
  'Qb4 Qd3 Qa2 Qc1',
  'Queens: b4, d3, a2, c1',
  'square\nb4\nd3\na2\nc1',
  '(1,2), (2,4), (3,1), (4,3)',
  '[(0, 1), (2, 0), (1, 3), (3, 2)]',
  'row,column\n1,2\n2,4\n3,1\n4,3',
])('%j has queens in columns 2, 4, 1 and 3', (text) => {
  expect(read(text)).toEqual(fromColumns([2, 4, 1, 3]));
});

test('a board may be incomplete, crowded or oblong', () => {
  expect(columnsOf(read('b4 d3 a2'))).toEqual([2, 4, 1, 0]);
  expect(columnsOf(read('-Q--\n----\nQ---\n--Q-'))).toEqual([2, 0, 1, 3]);
  expect(columnsOf(read(',Q,,\n,,,\nQ,,,\n,,,'))).toEqual([2, 0, 1, 0]);
  expect(read('QQ.\n...').queens).toHaveLength(2);
  expect(read('Q..\n..Q')).toMatchObject({ rows: 2, columns: 3 });
  expect(read('...\n...\n...')).toEqual({ rows: 3, columns: 3, queens: [] });
  expect(read('1 1 1 1')).toEqual(fromColumns([1, 1, 1, 1]));
  expect(read('2 9 1 3')).toEqual(fromColumns([2, 9, 1, 3]));
  expect(read('Q')).toEqual(fromColumns([1]));
});

test('counting from 0 is noted', () => {
  expect(readQueens('1 3 0 2').notes).toEqual([{ kind: 'fromZero' }]);
});

test.each([
  ['2 4 l 3', { kind: 'notNumber', column: 3 }],
  ['.Q..\n..Q\nQ...\n..Q.', { kind: 'unevenRow', row: 2, found: 3, expected: 4 }],
  ['.W..\n...Q\nQ...\n..Q.', { kind: 'unknownMark', text: 'W', row: 1, column: 2 }],
  ['0 1 0 0\n0 0 0 2\n1 0 0 0\n0 0 1 0', { kind: 'unknownMark', row: 2, column: 4 }],
  ['. Q . .\n. . . Q\nQ . . .\n. . Q . last one', { kind: 'unknownMark', row: 4 }],
  ['NaN,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0', { kind: 'unknownMark', text: 'NaN', row: 1, column: 1 }],
  ['0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,#REF!', { kind: 'unknownMark', text: '#REF!', row: 4, column: 4 }],
  ["Q .\n'\n. Q\n. 2", { kind: 'unknownMark' }],
  ['b4 d3 2a c1', { kind: 'notSquareName', text: '2a' }],
  ['b4 d3 b4', { kind: 'sameSquare' }],
  ['(1,2) (2,4) (3) (4,3)', { kind: 'notPair', row: 3 }],
  ['a1 b9999999', { kind: 'tooMany' }],
])('%j cannot be read, for a named cause', (text, problem) => {
  expect(read(text)).toMatchObject(problem);
});

test('every arrangement of up to five queens is read back from each notation', () => {
  for (const columns of [3, 4, 5].flatMap((n) => permutationsOf(upTo(n)))) {
    const board = writeBoard(fromColumns(columns));
    const texts = [
      board,
      board.replaceAll('Q', '1').replaceAll('.', '0'),
      board.replaceAll('.', '').replaceAll(' ', ','),
      columns.join('\n'),
      columns.map((column, row) => `${row} ${column - 1}`).join('\n'),
      columns.map((column, row) => ' abcde'[column] + (columns.length - row)).join(' '),
    ];
    for (const text of texts) expect(read(text), text).toEqual(fromColumns(columns));
  }
});

test('a million and one queens are refused', () => {
  expect(read('1 '.repeat(1_000_001))).toEqual({ kind: 'tooMany' });
});
