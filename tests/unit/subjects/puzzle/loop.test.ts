import { expect, test } from 'vitest';
import { fromRows } from '../../../../src/core/math/grid.ts';
import { finish } from '../../../../src/core/math/steps.ts';
import {
  boardFromLoop,
  loopPermutation,
  loopPermutationWithBlank,
} from '../../../../src/subjects/puzzle/math/loop/loop.ts';
import { loopMethod } from '../../../../src/subjects/puzzle/math/loop/loopMethod.steps.ts';
import { bMinus, bPlus, cycleMacros, playMacros, slidesOf } from '../../../../src/subjects/puzzle/math/loop/macros.ts';
import { moveTable } from '../../../../src/subjects/puzzle/math/loop/moveTable.ts';
import { pairOff } from '../../../../src/subjects/puzzle/math/loop/pairOff.ts';
import { productWalks } from '../../../../src/subjects/puzzle/math/loop/productWalks.ts';
import { exchangeWalk } from '../../../../src/subjects/puzzle/math/loop/walk.steps.ts';
import { workedExample } from '../../../../src/subjects/puzzle/math/loop/workedExample.ts';
import { shuffle } from '../../../../src/subjects/puzzle/math/shuffle.ts';
import * as known from '../../../known/puzzle.ts';
import { exchangedIn, inversionsOf, pairsUpTo, upTo } from '../../brute.ts';
import { board, play, seededRandom } from './boards.ts';

const solved = fromRows(known.solved.board);
const a = (turns) => ({ name: 'A', turns });
const written = (macros) =>
  macros.map(({ name, turns }) => `${name}${turns < 0 ? '-' : '+'}${name === 'A' ? Math.abs(turns) : ''}`).join(' ');

test.each([known.solved, known.loyd])('the loop reads a board with $inversions inversions', (example) => {
  expect(loopPermutation(fromRows(example.board))).toEqual(example.loop);
  expect(inversionsOf(loopPermutationWithBlank(fromRows(example.board)))).toBe(example.inversions);
  expect(boardFromLoop(example.loop)).toEqual(fromRows(example.board));
});

test('each slide flips the parity in S₁₆', () => {
  const path = known.macroPaths['A+'];
  for (const played of upTo(path.length)) {
    const after = board(4, 4, play(solved, path.slice(0, played)));
    expect(inversionsOf(loopPermutationWithBlank(after)) % 2).toBe(played % 2);
  }
});

test('moves A and B have the known paths and effects', () => {
  expect([a(1), a(-1), bPlus, bMinus].map(slidesOf)).toEqual(Object.values(known.macroPaths));
  expect(playMacros(solved, [a(-1)]).cells).toEqual(known.afterAMinus);
  expect(playMacros(solved, [bPlus]).cells).toEqual(known.afterBPlus);
});

test('both 3-cycles can be played on any three consecutive tiles', () => {
  expect(written(cycleMacros({ place: 1, turns: 1 }))).toBe('A+7 B+ A-7');
  for (const place of upTo(15)) {
    for (const turns of [1, -1]) {
      const places = [0, 1, 2].map((step) => (place - 1 + step) % 15);
      const expected = upTo(15).map((tile, at) =>
        places.includes(at) ? places[(places.indexOf(at) + turns + 3) % 3] + 1 : tile,
      );
      expect(loopPermutation(playMacros(boardFromLoop(upTo(15)), cycleMacros({ place, turns })))).toEqual(expected);
    }
  }
});

test('a transposition of a and b is 2(b − a) − 1 neighbour swaps', () => {
  const steps = [...exchangeWalk(upTo(4), 1, 4)];
  expect({ swapsInOrder: steps.map(({ tiles }) => tiles), rows: steps.map(({ row }) => row) }).toEqual(known.lemma2);
  for (const [x, y] of pairsUpTo(7)) {
    expect([...exchangeWalk(upTo(7), y, x)]).toHaveLength(2 * (y - x) - 1);
    expect(finish(exchangeWalk(upTo(7), x, y))).toEqual(exchangedIn(upTo(7), [x, y]));
  }
});

test('the three walks have the lengths that the theorem gives', () => {
  const lengths = (left, right) => productWalks(upTo(9), left, right).map(({ walk, swaps }) => [walk, swaps.length]);
  expect(lengths([1, 3], [6, 9])).toEqual([
    [1, 2 * (6 - 1 - 1)],
    [1, 2 * (9 - 3 - 1)],
  ]);
  expect(lengths([1, 6], [3, 9])[0]).toEqual([2, 2 * (6 - 1 - 1)]);
  expect(lengths([1, 9], [3, 6])[0]).toEqual([3, 2 * (9 - 1 - 1)]);
});

test('the second walk can pair swaps that are not adjacent, and a bridge repairs it', () => {
  const [{ swaps }] = productWalks(upTo(5), [1, 4], [2, 5]);
  expect(swaps.map(({ tiles }) => tiles)).toEqual(known.secondWalk.swapsInOrder);
  expect(pairOff(swaps).map(({ cycles }) => cycles.length)).toEqual([1, 2]);
});

test('every product of two transpositions is played by its walks, paired off, as moves A and B', () => {
  const row = known.solved.loop;
  for (const left of pairsUpTo(7)) {
    for (const right of pairsUpTo(7)) {
      const walks = productWalks(row, left, right);
      const cycles = walks.flatMap(({ swaps }) => pairOff(swaps)).flatMap((pair) => pair.cycles);
      const expected = exchangedIn(exchangedIn(row, right), left);
      expect(walks.at(-1)?.row ?? row).toEqual(expected);
      expect(loopPermutation(playMacros(solved, cycles.flatMap(cycleMacros)))).toEqual(expected);
    }
  }
});

test("the worked example's 27 moves end on Loyd's board", () => {
  const macros = workedExample.lines.flatMap((line) => line.macros);
  expect(written(macros)).toBe(known.worked.moves);
  const loops = upTo(27).map((played) => loopPermutation(playMacros(workedExample.start, macros.slice(0, played))));
  expect(loops).toEqual(known.worked.loops);
  const slides = macros.map(slidesOf).join('');
  expect(slides).toHaveLength(known.worked.slides);
  expect(play(workedExample.start, slides)).toEqual(known.loyd.board.flat());
});

test.each([5, 13])('the method with anchor %i gives the known moves', (anchor) => {
  const macros = moveTable(workedExample.start, anchor).flatMap((line) => line.macros);
  expect(written(macros)).toBe(known.worked[`anchor${anchor}`]);
});

test('the move table says which tile each line is for', () => {
  const purposes = (lines) => lines.slice(0, 5).map(({ tile, after }) => [tile, after]);
  expect(purposes(moveTable(workedExample.start, 5))).toEqual(purposes(workedExample.lines));
});

test.each([1, 5, 13])('on an unsolvable board, anchor %i leaves the two tiles before it exchanged', (anchor) => {
  const end = play(workedExample.start, finish(loopMethod(workedExample.start, anchor)));
  expect(end).toEqual(exchangedIn(solved.cells, known.pairLeftByAnchor[anchor]));
});

test.each(upTo(15))('anchor %i solves random boards, wherever the blank is', (anchor) => {
  const random = seededRandom(anchor);
  for (const start of upTo(10).map(() => shuffle(solved, random))) {
    expect(play(start, finish(loopMethod(start, anchor)))).toEqual(solved.cells);
  }
});
