import { expect, test } from 'vitest';
import { cellOf, fromRows } from '../../../../src/core/math/grid.ts';
import { boardsByDistance } from '../../../../src/subjects/puzzle/math/breadthFirst.ts';
import { fillings } from '../../../../src/subjects/puzzle/math/fillings.ts';
import { goal } from '../../../../src/subjects/puzzle/math/goal.ts';
import { reach } from '../../../../src/subjects/puzzle/math/reach.ts';
import { solveShortest } from '../../../../src/subjects/puzzle/math/shortest/solveShortest.ts';
import { snakeCells, snakeCycle } from '../../../../src/subjects/puzzle/math/snake.ts';
import { loyd, magic, snake, twins, unsolvableFillings } from '../../../known/puzzle.ts';
import { inversionsOf, upTo } from '../../brute.ts';
import { board, distancesFrom, mixed, play, seededRandom } from './boards.ts';

const labellings = {
  distinct: (size) => upTo(size, 0),
  twins: (size) => [...upTo(size - 1, 0), 1],
  'two blanks': (size) => [...upTo(size - 1, 0), 0],
  'three blanks': (size) => [...upTo(size - 2, 0), 0, 0],
};
const cases = Object.keys(labellings).flatMap((name) =>
  [
    [1, 4],
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
    [3, 3],
  ].map((shape) => [...shape, name]),
);

test.each(cases)(
  'on %i×%i, %s, with any tile fixed or none, the answer is that of exhaustive search',
  (rows, columns, name) => {
    const random = seededRandom();
    const size = rows * columns;
    for (const fixed of size === 9 ? [0, 1, 4, 8] : upTo(size + 1, -1)) {
      const cells = mixed(labellings[name](size), random);
      if (cells[fixed] === 0) cells.splice(fixed, 0, ...cells.splice(cells.indexOf(1), 1));
      const start = board(rows, columns, cells);
      const distances = distancesFrom(start, fixed);
      const targets = upTo(size < 9 ? 8 : 4).map(() =>
        fixed < 0 ? mixed(cells, random) : mixed(cells.toSpliced(fixed, 1), random).toSpliced(fixed, 0, cells[fixed]),
      );
      for (const target of [...targets, [...distances.keys()].at(-1).split(',').map(Number)]) {
        const answer = reach(start, board(rows, columns, target), {
          fixed: fixed < 0 ? undefined : cellOf(start, fixed),
        });
        expect(answer.kind).toBe(distances.has(target.join()) ? 'reachable' : 'unreachable');
        if (answer.slides) expect(play(start, answer.slides, fixed)).toEqual(target);
      }
    }
  },
);

test.each(['twins', 'two blanks', 'three blanks'])(
  'with %s every 4×5 target is reached, even round any fixed corner',
  (name) => {
    const random = seededRandom();
    for (const fixed of [0, 4, 15, 19]) {
      for (let trial = 0; trial < 12; trial++) {
        const [start, target] = [0, 1].map(() =>
          board(4, 5, mixed(labellings[name](19), random).toSpliced(fixed, 0, 99)),
        );
        expect(play(start, reach(start, target, { fixed: cellOf(start, fixed) }).slides, fixed)).toEqual(target.cells);
        expect(play(start, reach(start, target).slides)).toEqual(target.cells);
      }
    }
  },
);

test('two 1s let 14 and 15 change places, unless one of them is fixed', () => {
  const [start, target] = [twins.start, twins.target].map(fromRows);
  const answer = reach(start, target);
  expect(answer.by).toBe('twins');
  expect(play(start, answer.moves)).toEqual(target.cells);
  expect(reach(start, target, { fixed: { row: 1, column: 1 } })).toEqual({ kind: 'unreachable', by: 'parity' });
});

test('a magic square can be reached, but not its mirror image', () => {
  const start = fromRows(magic.start);
  expect(play(start, reach(start, fromRows(magic.target)).moves)).toEqual(magic.target.flat());
  expect(reach(start, fromRows(magic.unreachableMirror))).toEqual({ kind: 'unreachable', by: 'parity' });
});

test('another solver can supply the moves', () => {
  const start = goal({ rows: 3, columns: 3 });
  expect(reach(start, board(3, 3, play(start, 'LULDRR')), { solver: solveShortest }).moves).toBe('LULDRR');
});

test('where parity allows a target but may not decide, a large board is declined', () => {
  const start = goal({ rows: 4, columns: 4 });
  const fixed = { row: 2, column: 2 };
  expect(reach(start, board(4, 4, play(start, 'LURD')), { fixed })).toEqual({ kind: 'declined', by: 'fixedTile' });
  expect(reach(start, fromRows(loyd.board), { fixed })).toEqual({ kind: 'unreachable', by: 'parity' });
  const strip = goal({ rows: 2, columns: 5 });
  expect(reach(strip, board(2, 5, play(strip, 'LURD')), { fixed: { row: 1, column: 1 } }).kind).toBe('declined');
});

test('a target with another shape, other tiles or another fixed tile is out of reach', () => {
  const start = board(2, 2, [1, 2, 3, 0]);
  expect(reach(start, board(1, 4, start.cells)).by).toBe('shape');
  expect(reach(start, board(2, 2, [1, 2, 2, 0])).by).toBe('tiles');
  expect(reach(start, board(2, 2, [2, 3, 1, 0]), { fixed: { row: 1, column: 1 } }).by).toBe('fixedTile');
  expect(() => reach(start, start, { fixed: { row: 2, column: 2 } })).toThrow('no tile');
});

test('every 3-cycle along the 3×3 snake can be played', () => {
  const start = goal({ rows: 3, columns: 3 });
  expect(snakeCells(start)).toEqual(snake.order);
  expect(inversionsOf(snakeCells(start).map((cell) => start.cells[cell - 1]))).toBe(snake.inversions);
  snake.cycles.forEach((known, index) => {
    const { cells, moves, board: after } = snakeCycle(start, index + 1);
    expect([cells, after.cells, play(start, moves)]).toEqual([known.cells, known.result, known.result]);
    expect(moves).toHaveLength(known.moves.length);
  });
});

test('half the fillings of four erased tiles are unsolvable', () => {
  const all = fillings(goal({ rows: 4, columns: 4 }), [4, 7, 10, 13]);
  expect(all).toHaveLength(24);
  expect(all.filter(({ solvable }) => !solvable).map(({ tiles }) => tiles)).toEqual(unsolvableFillings);
});

test('with two blanks, all n²!/2 boards are reached', () => {
  expect(boardsByDistance(board(2, 2, [1, 2, 0, 0])).flat()).toHaveLength(12);
  expect(boardsByDistance(board(3, 3, [...upTo(7), 0, 0])).flat()).toHaveLength(181440);
});
