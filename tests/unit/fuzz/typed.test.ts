import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberField } from '../../../components/kit/controls/numberField.ts';
import { generatorsField } from '../../../components/subjects/group/generatorsField.ts';
import { graphField } from '../../../components/subjects/group/graphField.ts';
import { squareField } from '../../../components/subjects/magic/definition/squareField.ts';
import { latinField } from '../../../components/subjects/magic/latin/latinField.ts';
import { orderField } from '../../../components/subjects/magic/orderField.ts';
import { permutationField } from '../../../components/subjects/permutation/permutationField.ts';
import { turnsField } from '../../../components/subjects/permutation/turnsField.ts';
import { boardField } from '../../../components/subjects/puzzle/loop/boardField.ts';
import { macrosField } from '../../../components/subjects/puzzle/loop/macrosField.ts';
import { transpositionsField } from '../../../components/subjects/puzzle/loop/transpositionsField.ts';
import { puzzleField } from '../../../components/subjects/puzzle/puzzleField.ts';
import { coverField, sudokuField } from '../../../components/subjects/queens/general/fields.ts';
import { queensField } from '../../../components/subjects/queens/queensField.ts';
import { sizeField } from '../../../components/subjects/queens/sizeField.ts';
import { examine } from '../../../src/features/checker/examine.ts';
import { summarise } from '../../../src/features/checker/summarise.ts';
import { readClassList } from '../../../src/features/classroom/readClassList.ts';
import { normalId } from '../../../src/features/classroom/studentId.ts';
import { pose } from '../../../src/features/exercises/pose.ts';
import { loadChecker, loadKind } from '../../../src/features/subjects.ts';
import { readMacros } from '../../../src/subjects/puzzle/notation/readMacros.ts';
import { readMoves } from '../../../src/subjects/puzzle/notation/readMoves.ts';
import { writeMacros } from '../../../src/subjects/puzzle/notation/writeMacros.ts';
import { upTo } from '../brute.ts';
import { kindNames } from '../kindNames.ts';
import { isSound, mutatedText, survives } from './mutated.ts';

const samples = {
  magic: [
    '8 1 6\n3 5 7\n4 9 2',
    '17,24,1,8,15\n23,5,7,14,16\n4,6,13,20,22\n10,12,19,21,3\n11,18,25,2,9',
    '\\begin{pmatrix}8&1&6\\\\3&5&7\\\\4&9&2\\end{pmatrix}',
    'Columns 1 and 2:\n8 1\n3 5\n4 9\nColumn 3:\n6\n7\n2',
  ],
  puzzle: ['1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 15 14 _', '1,2,3\n4,,6\n7,5,8', '[[1, 2], [0, 3]]'],
  queens: [
    '2 4 1 3',
    '15863724',
    '.Q..\n...Q\nQ...\n..Q.',
    'b4 d3 a2 c1',
    '(1,2), (2,4), (3,1), (4,3)',
    ',Q,,\n,,,Q\nQ,,,\n,,Q,',
  ],
  permutation: ['3 2 5 4 1', '32541', '(1 3 5)(2 4)', '1 2 3\n3 1 2', '1→2, 2→1', 'Cycles[{{1, 3}, {2, 4}}]'],
};
const macros = ['A+7 B− A−7', 'A^3 B'];

const isRun = (values) =>
  Array.from(values)
    .toSorted((a, b) => a - b)
    .every((value, index, all) => value === all[0] + index);
const isAmong = (numbers) => (value) => numbers.includes(value);
const isBoard = ({ rows, columns, cells }) => cells.length === rows * columns && isRun(cells) && cells.includes(0);

test.each(Object.keys(samples))('a slip in a %s gives a report or a cause', async (subject) => {
  const checker = await loadChecker(subject);
  survives(
    fc.property(mutatedText(samples[subject]), (text) => {
      const { readable, message, headline, notes, faults } = summarise(examine(checker, text));
      const sentences = readable ? [headline, ...notes, ...faults.map((fault) => fault.message)] : [message];
      expect(sentences.filter((sentence) => !isSound(sentence))).toEqual([]);
    }),
    300,
  );
});

test.each(Object.keys(samples))('a %s is read alike with and without the end of its last line', async (subject) => {
  const checker = await loadChecker(subject);
  // A backslash at the very end is a stray mark in one case and continues a line in the other, so the notes may differ.
  const report = (text) => ({ ...summarise(examine(checker, text)), notes: [] });
  survives(
    fc.property(fc.oneof(fc.constantFrom(...samples[subject]), mutatedText(samples[subject])), (text) => {
      fc.pre(/\S$/.test(text) && report(text).readable);
      for (const ending of ['\n', '\r\n', '\n\n']) expect(report(text + ending)).toEqual(report(text));
    }),
    60,
  );
});

// A figure reads the entry in its link with the same field as typed text.
test.each([
  ['square', squareField, samples.magic, ({ rows, cells }) => cells.length === rows * rows],
  ['order', orderField(3, 15), ['7', '15'], isAmong(upTo(13, 3))],
  ['size', sizeField(4, 12), ['8', '12'], isAmong(upTo(9, 4))],
  ['number', numberField({ label: 'n', least: 4, most: 12, every: 4 }), ['4', '12'], isAmong([4, 8, 12])],
  ['row', permutationField({ label: 'p', most: 9 }), samples.permutation, (p) => p.length <= 9 && isRun(p)],
  ['turns', turnsField, ['bbbcc', 'b³c²'], (turns) => turns.length <= 20 && turns.every(Boolean)],
  ['puzzle', puzzleField(), samples.puzzle, isBoard],
  ['loop board', boardField({}), samples.puzzle, (board) => board.cells.length === 16 && isBoard(board)],
  ['macros', macrosField, macros, (moves) => moves.every(({ turns }) => Math.abs(turns) <= 15)],
  ['transpositions', transpositionsField('t', 2, '(1 2)(3 4)'), ['(1 2)(3 4)'], (pairs) => pairs.flat().length === 4],
  ['queens', queensField({ label: 'q', most: 8, solution: true }), samples.queens, (q) => q.length <= 8 && isRun(q)],
  ['generators', generatorsField(2, 6, {}), ['(1 2 3), (1 2)', 'a = 2 1 3'], (all) => all.every(isRun)],
  ['graph', graphField, ['1-2-3-1 5', '1,2\n2,3'], ({ size, edges }) => edges.every(([a, b]) => a < b && b <= size)],
  ['Latin', latinField('L', 5), ['0 1 2 / 1 2 0 / 2 0 1'], ({ rows, cells }) => isRun(cells.slice(0, rows))],
  ['cover', coverField, ['AD BEF', '{A, D}, {B}'], ({ items, options }) => options.flat().every((k) => items[k - 1])],
  ['sudoku', sudokuField, ['Easy\n1..4\n.41.\n2.4.\n.3.1'], ({ rows, cells }) => cells.length === rows * rows],
])('the %s field gives a value that its figure can draw, or a cause', (_name, field, texts, canDraw) => {
  expect(field.read(texts[0]).ok).toBe(true);
  survives(
    fc.property(mutatedText(texts), (text) => {
      const read = field.read(text);
      expect(read.ok ? canDraw(read.value) : isSound(read.message)).toBe(true);
    }),
    300,
  );
});

test('any text gives slides or a cause', () => {
  const texts = mutatedText(['LURD L²U', '(LU)^3 up, left', '12 → 11 → 15', '12U 7L', '↑←↓→']);
  survives(
    fc.property(texts, fc.constantFrom(8, 15), fc.constantFrom(1, 2), (text, highestTile, blanks) => {
      const read = readMoves(text, highestTile, blanks);
      if (!read.ok) expect(['notMove', 'mixed']).toContain(read.problem.kind);
      else expect(read.value.filter(({ tile, direction }) => !(tile >= 0) && !/^[UDLR]$/.test(direction))).toEqual([]);
    }),
    1000,
  );
});

test('any text gives macro moves that can be written and read again, or a cause', () => {
  survives(
    fc.property(mutatedText(macros), (text) => {
      const read = readMacros(text);
      if (read.ok) expect(readMacros(writeMacros(read.value))).toEqual(read);
      else expect(['notMacro', 'badTurns', 'tooManyMacros']).toContain(read.problem.kind);
    }),
    1000,
  );
});

test('any text gives a class whose IDs are usable and all different', () => {
  const lists = ['Ana López\nBo Chen', 'Algebra\nName,ID\n"López, Ana",0017\nBo,0023', 'Surname\tFirst name\nLi\tBo'];
  survives(
    fc.property(mutatedText(lists), fc.constantFrom(undefined, true, false), (text, headed) => {
      const ids = readClassList(text, { headed }).students.map(({ id }) => id);
      expect(ids.filter((id) => id === '' || id.length > 100)).toEqual([]);
      expect(new Set(ids.map(normalId)).size).toBe(ids.length);
    }),
    500,
  );
});

test.each(kindNames())('any answer to %s is marked, hinted and drawn', async (name) => {
  const kind = await loadKind(name);
  const problem = pose(kind, { kind: name, version: kind.version, size: kind.sizes[0], seed: 5 });
  await survives(
    fc.property(mutatedText([problem.solve().answer]), (text) => {
      const marking = problem.check(text);
      const notes = [...(marking.findings ?? [marking]), ...problem.hints(text)];
      expect(notes.length).toBeGreaterThan(0);
      expect(notes.filter(({ message }) => !isSound(message))).toEqual([]);
      const draft = problem.draft(text);
      if (marking.verdict === 'right') expect(draft).toBeDefined();
    }),
    60,
  );
});
