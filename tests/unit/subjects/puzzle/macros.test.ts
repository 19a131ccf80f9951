import { expect, test } from 'vitest';
import { readMacros } from '../../../../src/subjects/puzzle/notation/readMacros.ts';
import { writeMacros } from '../../../../src/subjects/puzzle/notation/writeMacros.ts';
import { upTo } from '../../brute.ts';

const macros = [
  { name: 'A', turns: 7 },
  { name: 'B', turns: -1 },
  { name: 'A', turns: -1 },
  { name: 'B', turns: 1 },
];

test.each([
  'A+7 B− A−1 B+',
  'a+7, b-, a-1, b+.',
  'A+7B-A-1B+',
  'A7 B-1 A- B',
  'A + 7; B –; A – 1; B +',
  '\tA⁺⁷\r\nB⁻\u00a0A^-1 Ｂ＋\n',
])('%j is read as the same four moves', (text) => {
  expect(readMacros(text)).toEqual({ ok: true, value: macros });
});

test('what is written is read back', () => {
  expect(writeMacros(macros)).toBe('A+7 B− A−1 B+');
  const rotations = upTo(15).flatMap((turns) => [turns, -turns].map((signed) => ({ name: 'A', turns: signed })));
  expect(readMacros(writeMacros(rotations))).toEqual({ ok: true, value: rotations });
  expect(readMacros(writeMacros([]))).toEqual({ ok: true, value: [] });
});

test.each([
  ['A+1 C+', { kind: 'notMacro', text: 'C+' }],
  ['LURD', { kind: 'notMacro', text: 'LURD' }],
  ['A+1.5', { kind: 'badTurns', text: 'A+1.5' }],
  ['A+16 B+', { kind: 'badTurns', text: 'A+16' }],
  ['A+0', { kind: 'badTurns', text: 'A+0' }],
  ['B-2', { kind: 'badTurns', text: 'B-2' }],
  ['B+ '.repeat(101), { kind: 'tooManyMacros' }],
])('bad text %# is refused with its cause', (text, problem) => {
  expect(readMacros(text)).toEqual({ ok: false, problem });
});
