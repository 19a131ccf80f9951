import { expect, test } from 'vitest';
import { joinTexts } from '../../../../src/core/exercise/answerText.ts';
import { loadProblem } from '../../../../src/features/exercises/pose.ts';
import { upTo } from '../../brute.ts';

const posed = (kind, size, seed = 1) => loadProblem({ kind, version: 1, size, seed });

const lastHint = (problem, answer) => problem.hints(answer).at(-1).message;

test.each([
  ['solveBoard', 4, 'UL'],
  ['twinTiles', 4, 'ULLD'],
  ['twinsAnyhow', 4, ''],
  ['gluedTile', 4, 'UUL'],
  ['snakeThree', 3, 'UULD'],
  ['slideToMagic', 4, 'LLU'],
  ['solveFewest', 10, ''],
  ['reachByMacros', 2, 'A+4 B− A+2'],
  ['growChain', 3, 'B+ A+3 B+'],
  ['finishByMacros', 6, 'A+2 B−'],
])('following the hints of %s finishes it from the student’s own start', async (kind, size, opening) => {
  for (const seed of upTo(8)) {
    const problem = await posed(kind, size, seed);
    if (problem.solve().written.includes('cannot')) continue;
    let answer = /B/.test(opening) ? opening : [...opening].reduce((text, moves) => problem.edit(text, { moves }), '');
    [answer] = problem.read(answer).texts;
    for (let turn = 0; turn < 80 && problem.check(answer).verdict !== 'right'; turn++) {
      answer += ` ${lastHint(problem, answer).match(/^Go on with (.*)\.$/)[1]}`;
    }
    expect(problem.check(answer).verdict, `seed ${seed}`).toBe('right');
  }
});

test('following the hints mends any product of transpositions', async () => {
  for (const seed of upTo(20)) {
    const problem = await posed('asTranspositions', 7, seed);
    let answer = '(1 2)(2 5)';
    for (let turn = 0; turn < 6 && problem.check(answer).verdict !== 'right'; turn++) {
      answer = lastHint(problem, answer).match(/\(.*\)/)[0] + answer;
    }
    expect(problem.check(answer).verdict).toBe('right');
  }
});

test.each([
  ['gluedTile', 4],
  ['finishByMacros', 6],
])('in homework, following the hints of %s shows that it cannot be done', async (kind, size) => {
  const problems = await Promise.all(upTo(12).map((seed) => loadProblem({ kind, version: 2, size, seed })));
  const impossible = problems.filter(({ solve }) => solve().written.includes('cannot'));
  expect(impossible.length).toBeGreaterThan(1);
  for (const problem of impossible) {
    const marking = (moves) => problem.check(joinTexts([moves, 'impossible']));
    expect(marking('').findings[0].slip.id).toBe('claimNotShown');
    let moves = '';
    for (let turn = 0; turn < 80 && marking(moves).verdict !== 'right'; turn++) {
      moves += ` ${lastHint(problem, moves).match(/^Go on with (.*)\.$/)[1]}`;
    }
    expect(marking(moves).verdict).toBe('right');
  }
});

test('a hint for the fewest slides names the first wasted slide', async () => {
  const problem = await posed('solveFewest', 10);
  const [first] = problem.solve().answer;
  const back = 'DURL'['UDLR'.indexOf(first)];
  expect(problem.hints(first + back + first)[0].message).toContain('your slide 2.');
});

test('playing on takes back a claim, and the board never overwrites typed slides', async () => {
  const problem = await posed('gluedTile', 4);
  const edit = (text, gesture) => problem.read(problem.edit(text, gesture)).texts.join('');
  expect(edit('LU It cannot be done', { moves: 'R' })).toBe('LUR');
  expect(edit('LURRDD', { moves: 'U' })).toBe('LURRDD');
  expect(edit('LURRDD', { key: 'undo' })).toBe('LUR');
  expect(edit('UUULL', { moves: 'L' })).toBe('UUULL');
});

test('a slide on a board with two blanks is written so that it can be told from the other', async () => {
  const { instance, read, check, ...problem } = await posed('twoBlanks', 3);
  const edit = (text, gesture) => read(problem.edit(text, gesture)).texts[0];
  const tile = instance.start.cells[5];
  const first = edit('', { moves: 'U', from: { row: 3, column: 3 } });
  const middle = instance.start.cells[4];
  expect(first).toBe(`${tile}`);
  expect(edit(first, { moves: 'L', from: { row: 2, column: 3 } })).toBe(`${tile} ${middle}L`);
  expect(check(`${tile} ${middle}`).verdict).toBe('unreadable');
});

test('presses of A in a row become one move', async () => {
  const { edit } = await posed('reachByMacros', 1);
  const keys = ['A+', 'A+', 'A+', 'A-', 'B-', 'A-', 'A+', 'B+', 'undo'];
  expect(keys.reduce((answer, key) => edit(answer, { key }), '')).toBe('A+2 B−');
});
