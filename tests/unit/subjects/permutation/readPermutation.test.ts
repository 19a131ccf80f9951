import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPermutation } from '../../../../src/subjects/permutation/math/checkPermutation.ts';
import { readPermutation } from '../../../../src/subjects/permutation/notation/readPermutation.ts';
import {
  writeCycles,
  writeOneLine,
  writeTwoLine,
} from '../../../../src/subjects/permutation/notation/writePermutation.ts';
import { anyPermutation } from '../../seeded.ts';

function read(text) {
  const reading = readPermutation(text);
  return reading.ok ? checkPermutation(reading.value).facts?.oneLine : reading.problem;
}

test.each([
  '3 2 5 4 1',
  '3, 2, 5, 4, 1.',
  '3;2;5;4;1\r\n',
  '32541',
  'p = 32541',
  '[3, 2, 5, 4, 1]',
  'σ = [3 2 5 4 1]',
  'Permutation([3, 2, 5, 4, 1])',
  '[1] 3 2 5 4 1',
  '>> randperm(5)\n\nans =\n\n     3     2     5     4     1\n',
  'p =\n\n  Columns 1 through 3\n\n   3   2   5\n\n  Columns 4 through 5\n\n   4   1\n',
  'Out[7]: array([3, 2, 5, 4, 1])',
  'Cycles[{{1, 3, 5}}]',
  '"3","2","5","4","1"',
  '3.0 2.0 5.0 4.0 1.0',
  '３，２，５，４，１',
  'value\n3\n2\n5\n4\n1\n',
  '[\n  3,\n  2,\n  5,\n  4,\n  1\n]',
  '3 2 5\n4 1',
  'Exercise 2 (page 14)\n3 2 5 4 1',
  'cards,3,2,5,4,1',
  '1 2 3 4 5\n3 2 5 4 1',
  '1 3 5 2 4\n3 5 1 2 4',
  '12345\n32541',
  '1 2 3 4 5 / 3 2 5 4 1',
  '[[1,2,3,4,5],[3,2,5,4,1]]',
  '(1 2 3 4 5\n 3 2 5 4 1)',
  '(1 2 3 4 5; 3 2 5 4 1)',
  '⎛1 2 3 4 5⎞\n⎝3 2 5 4 1⎠',
  'i 1 2 3 4 5\nσ(i) 3 2 5 4 1',
  '| x | 1 | 2 | 3 | 4 | 5 |\n|--|--|--|--|--|--|\n| f(x) | 3 | 2 | 5 | 4 | 1 |',
  '$\\sigma = \\begin{pmatrix} 1 & 2 & 3 & 4 & 5 \\\\ 3 & 2 & 5 & 4 & 1 \\end{pmatrix}$',
  '\\left( \\begin{array}{ccccc} 1&2&3&4&5 \\\\\n 3&2&5&4&1 \\end{array} \\right)',
  'i,p(i)\n1,3\n2,2\n3,5\n4,4\n5,1',
  '1→3, 2→2, 3→5, 4→4, 5→1',
  '1 -> 3\n2 -> 2\n3 -> 5\n4 -> 4\n5 -> 1',
  '1 \\mapsto 3, 2 \\mapsto 2, 3 \\mapsto 5, 4 \\mapsto 4, 5 \\mapsto 1',
  '{1: 3, 2: 2, 3: 5, 4: 4, 5: 1}',
  'σ(1) = 3, σ(2) = 2, σ(3) = 5, σ(4) = 4, σ(5) = 1',
  '(1 3 5)',
  '(135)',
  '(1,3,5)(2)(4)',
  'σ = (1 5) ∘ (1 3)',
  '$(1\\,5)\\circ(1\\;3)$',
  'Exercise 2\n(1 5)(1 3)',
])('%j is 3 2 5 4 1', (text) => {
  expect(read(text)).toEqual([3, 2, 5, 4, 1]);
});

test.each([
  ['3,5,6,8,4,7,2', [3, 5, 6, 8, 4, 7, 2]],
  ['2 0 1', [2, 0, 1]],
  ['0 −1 1', [0, -1, 1]],
  ['1', [1]],
  ['()', [1]],
  ['(1 3)(2 4)', [3, 4, 1, 2]],
  ['(13)(24)', [3, 4, 1, 2]],
  ['(1 3)\n(2 4)', [3, 4, 1, 2]],
  ['(1 10)', [10, 2, 3, 4, 5, 6, 7, 8, 9, 1]],
  ['(1 2)(10)', [2, 1, 3, 4, 5, 6, 7, 8, 9, 10]],
  ['(1 2)(1 3)', [3, 1, 2]],
  ['(1,2,3)(2,3,4)', [2, 1, 4, 3]],
  ['(0 2)', [2, 1, 0]],
  ['1→2, 2→1', [2, 1]],
  ['f: 1→1, 2→2', [1, 2]],
  ['999 1,001 1,000', [999, 1001, 1000]],
])('%j is %j', (text, oneLine) => {
  expect(read(text)).toEqual(oneLine);
});

test.each([
  ['', { kind: 'empty' }],
  ['a b c', { kind: 'noNumbers' }],
  ['3 2 S 4 1', { kind: 'notNumber', text: 'S', column: 3 }],
  ['l 3 2', { kind: 'notNumber', column: 1 }],
  ['l\n3\n2', { kind: 'notNumber', column: 1 }],
  ['1 2 3\n3 one 2', { kind: 'notNumber', row: 2, column: 2 }],
  ['i,image\nNaN,1\n2,3\n3,2', { kind: 'notNumber', row: 1, column: 1 }],
  ['1,\n2,3\n3,2', { kind: 'notPair', row: 1 }],
  ['12345678910', { kind: 'runTogether' }],
  ['Shuffle(1, 2, 3)', { kind: 'outsideCycles' }],
  ['1 2.5 3', { kind: 'notWhole' }],
  ['1 2 3 4\n2 1 3', { kind: 'unevenLines', top: 4, bottom: 3 }],
  ['(1 2)(3 4', { kind: 'unmatchedBracket' }],
  ['(1 2 3)^2', { kind: 'outsideCycles', text: '^2' }],
  ['(1 2) 3', { kind: 'outsideCycles' }],
  ['(1 2)(34)', { kind: 'digitsOrNumber', text: '34' }],
  ['(110)', { kind: 'digitsOrNumber' }],
  ['(1 2 3)\n(3 1 2)', { kind: 'cyclesOrTwoLine' }],
  ['[[1, 3, 5], [2, 4]]', { kind: 'nestedLists' }],
  ['1→2→3→1', { kind: 'brokenArrow' }],
  ['(1 1000001)', { kind: 'tooMany' }],
])('%j cannot be read, for a named cause', (text, problem) => {
  expect(read(text)).toMatchObject(problem);
});

test('a list that was wrapped into two equal lines is not two-line notation', () => {
  for (const text of ['array([3, 2, 6,\n       4, 1, 5])', '[1] 3 2 6\n[4] 4 1 5'])
    expect(read(text)).toEqual([3, 2, 6, 4, 1, 5]);
  expect(readPermutation('1 2 3\n4 5 6').value.notation).toBe('twoLine');
});

test('round brackets mean cycles, and the reading says so', () => {
  expect(readPermutation('(3, 2, 1)').notes).toEqual([{ kind: 'asCycles' }]);
  expect(readPermutation('(1 2)(2 3)').notes).toEqual([{ kind: 'asProduct' }]);
});

test('each written form is read back', async () => {
  for (const p of await fc.sample(anyPermutation(30), { seed: 1, numRuns: 200 })) {
    expect(read(writeOneLine(p))).toEqual(p);
    if (p.length > 1) expect(read(writeTwoLine(p))).toEqual(p);
    const moved = p.findLastIndex((value, index) => value !== index + 1) + 1;
    expect(read(writeCycles(p))).toEqual(p.slice(0, Math.max(moved, 1)));
  }
});

test('a million entries are read, and one more is refused', () => {
  expect(readPermutation('1 '.repeat(1_000_000)).ok).toBe(true);
  expect(readPermutation(`${'1 '.repeat(600_000)}\n`.repeat(2)).ok).toBe(true);
  for (const entry of ['1 ', '1\n', '1;', '1→1\n']) expect(read(entry.repeat(1_000_001))).toEqual({ kind: 'tooMany' });
});

test('a board in nested lists is read row by row, unless its rows could be a program’s cycles', () => {
  expect(readPermutation('[[8, 1, 6], [3, 5, 7], [4, 9, 2]]').value.outputs).toEqual([8, 1, 6, 3, 5, 7, 4, 9, 2]);
  expect(readPermutation('[[1, 8, 6], [2, 4, 9], [3, 5, 7]]').problem).toEqual({ kind: 'nestedLists' });
});
