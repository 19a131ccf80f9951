import { expect, test } from 'vitest';
import { blankCounter } from '../../../../src/subjects/puzzle/math/blankCounter.ts';
import { goal, isSolved } from '../../../../src/subjects/puzzle/math/goal.ts';
import { shuffle } from '../../../../src/subjects/puzzle/math/shuffle.ts';
import { blankHome, replay, slide, undoing } from '../../../../src/subjects/puzzle/math/slide.ts';
import { board, distancesFrom, seededRandom } from './boards.ts';

test('a letter names the way that the blank goes, and the frame stops it', () => {
  const start = board(2, 3, Uint32Array.of(1, 2, 3, 0, 4, 5));
  expect(slide(start, 'U').cells).toEqual([0, 2, 3, 1, 4, 5]);
  expect(slide(start, 'L')).toBeUndefined();
  expect(slide(start, 'D')).toBeUndefined();
  expect(isSolved(start)).toBe(false);
  expect(isSolved(replay(start, blankHome(start)))).toBe(true);
});

test('a replay names the first move that cannot be played, and can be undone', () => {
  const start = goal({ rows: 2, columns: 3 });
  expect(() => replay(start, 'ULU')).toThrow('Move 3, U');
  expect(() => replay(start, 'Ux')).toThrow('Move 2, x');
  expect(replay(replay(start, 'ULLDR'), undoing('ULLDR'))).toEqual(start);
});

test('the counter is 1 after a round trip', () => {
  expect(blankCounter('UUL')).toEqual({ twos: 2, threes: -1 });
  expect(blankCounter('UULDRD')).toEqual({ twos: 0, threes: 0 });
});

test('over all its random choices, the shuffle gives each solvable 2×3 board exactly twice', () => {
  const counts = new Map();
  for (let choices = 0; choices < 720; choices++) {
    let [rest, options] = [choices, 6];
    const random = () => {
      const value = ((rest % options) + 0.5) / options;
      rest = Math.floor(rest / options--);
      return value;
    };
    const key = shuffle({ rows: 2, columns: 3 }, random).cells.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts).toEqual(new Map([...distancesFrom(goal({ rows: 2, columns: 3 })).keys()].map((key) => [key, 2])));
});

test('the same random source gives the same shuffle', () => {
  expect(shuffle({ rows: 4, columns: 4 }, seededRandom())).toEqual(shuffle({ rows: 4, columns: 4 }, seededRandom()));
});
