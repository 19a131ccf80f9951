import { expect, test } from 'vitest';
import { finish } from '../../../../src/core/math/steps.ts';
import { smallerLater } from '../../../../src/subjects/permutation/math/smallerLater.ts';
import { chainOf } from '../../../../src/subjects/puzzle/math/loop/chain.ts';
import { frames } from '../../../../src/subjects/puzzle/math/loop/frames.ts';
import {
  boardFromLoop,
  loopPermutation,
  loopPermutationWithBlank,
} from '../../../../src/subjects/puzzle/math/loop/loop.ts';
import { loopMethod } from '../../../../src/subjects/puzzle/math/loop/loopMethod.steps.ts';
import { macroMoves } from '../../../../src/subjects/puzzle/math/loop/macroMoves.steps.ts';
import { moveTable } from '../../../../src/subjects/puzzle/math/loop/moveTable.ts';
import { inLoopOrder, loyd, solved, tenFirst } from '../../../../src/subjects/puzzle/math/loop/namedBoards.ts';
import { threeCycle } from '../../../../src/subjects/puzzle/math/loop/threeCycle.steps.ts';
import { twoTranspositions } from '../../../../src/subjects/puzzle/math/loop/twoTranspositions.steps.ts';
import { workedExample } from '../../../../src/subjects/puzzle/math/loop/workedExample.ts';
import { sayCounter } from '../../../../src/subjects/puzzle/words/loop/invariant.ts';
import { sayMethodStep } from '../../../../src/subjects/puzzle/words/loop/method.ts';
import * as known from '../../../known/puzzle.ts';
import { exchangedIn, inversionsOf, pairsUpTo, upTo } from '../../brute.ts';
import { board, mixed, play, seededRandom } from './boards.ts';

const random = seededRandom();
const anyBoards = upTo(30).map(() => board(4, 4, mixed(upTo(16, 0), random)));

function invariantOf(start) {
  const blank = start.cells.indexOf(0);
  return (inversionsOf(loopPermutationWithBlank(start)) + 6 - Math.floor(blank / 4) - (blank % 4)) % 2;
}

test('the named boards have 22, 21, 9 and no inversions along the loop', () => {
  const counts = [solved, loyd, tenFirst, inLoopOrder].map(
    (named) => smallerLater(loopPermutation(named)).flat().length,
  );
  expect(counts).toEqual([22, 21, 9, 0]);
  expect(loyd.cells).toEqual(known.loyd.board.flat());
  expect(tenFirst.cells).toEqual([10, 1, 2, 3, 15, 6, 5, 4, 14, 7, 8, 9, 13, 12, 11, 0]);
});

test('the counter is written in lowest terms', () => {
  expect([0, 3].flatMap((twos) => [0, -3].map((threes) => sayCounter({ twos, threes })))).toEqual([
    '1',
    '1/27',
    '8',
    '8/27',
  ]);
});

test("on a tour of Loyd's board the count jumps by odd amounts, from 1 to more than 10", () => {
  const path = 'LLLUUUDURRRDDD';
  const counts = upTo(path.length + 1, 0).map((played) =>
    inversionsOf(loopPermutationWithBlank(board(4, 4, play(loyd, path.slice(0, played))))),
  );
  const jumps = counts.slice(1).map((count, index) => Math.abs(count - counts[index]));
  expect(jumps.filter((jump) => jump % 2 === 0)).toEqual([]);
  expect(jumps).toContain(1);
  expect(Math.max(...jumps)).toBeGreaterThan(10);
});

test("with anchor 13 a board ends solved if its invariant is even, and otherwise as Loyd's", () => {
  expect(new Set(anyBoards.map(invariantOf)).size).toBe(2);
  for (const start of anyBoards) {
    expect(play(start, finish(loopMethod(start, 13)))).toEqual([solved, loyd][invariantOf(start)].cells);
  }
});

test('no move shortens the chain, and a gap of g takes g/2 moves B, rounded up', () => {
  anyBoards.forEach((start, index) => {
    const anchor = (index % 15) + 1;
    const steps = [...loopMethod(start, anchor)];
    const lengths = steps.map((step) => chainOf(step.board, anchor).chain.length);
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    let before = steps[0].board;
    for (const line of moveTable(start, anchor).filter(({ after }) => after)) {
      const { wanted, between } = chainOf(before, anchor);
      expect(wanted).toBe(line.tile);
      expect(line.macros.filter(({ name }) => name === 'B')).toHaveLength(Math.ceil(between.length / 2));
      before = line.board;
    }
  });
});

test('the loop read backwards needs all 48 moves B', () => {
  const backwards = boardFromLoop(known.solved.loop.toReversed());
  const macros = moveTable(backwards).flatMap((line) => line.macros);
  expect(macros.filter(({ name }) => name === 'B')).toHaveLength(48);
  expect(macros.length).toBeLessThanOrEqual(97);
});

test('slide by slide, each frame is one legal slide on from the last, and has a sentence', () => {
  for (const start of anyBoards.slice(0, 3)) {
    let last = start;
    for (const frame of frames(start, loopMethod(start, 5), true)) {
      expect(frame.now.cells).toEqual(play(last, frame.slides.slice(frame.done - 1, frame.done)));
      if (frame.slides) expect(frame.slid).toBe(last.cells[frame.now.cells.indexOf(0)]);
      expect(frame.settled.cells[15]).toBe(0);
      expect(sayMethodStep(frame, 5)).not.toMatch(/undefined|NaN/);
      last = frame.now;
    }
  }
});

test('the replay of the worked example passes through the known boards', () => {
  const { start, lines } = workedExample;
  const macros = lines.flatMap((line) => line.macros);
  const seen = [...frames(start, macroMoves(start, macros), false)];
  expect(seen.map(({ now }) => loopPermutation(now))).toEqual(known.worked.loops);
  expect(seen.at(-1)).toMatchObject({ moveCount: 27, slideCount: known.worked.slides });
});

test('rotating, cycling and rotating back moves just the three chosen tiles', () => {
  for (const place of upTo(15)) {
    for (const turns of [1, -1]) {
      const [x, y, z] = upTo(3, place - 1).map((index) => (index % 15) + 1);
      const slides = [...threeCycle(inLoopOrder, { place, turns })].map((step) => step.slides).join('');
      const [first, second] = turns > 0 ? [y, z] : [z, y];
      expect(play(inLoopOrder, slides)).toEqual(exchangedIn(exchangedIn(inLoopOrder.cells, [x, first]), [x, second]));
    }
  }
});

test('the 3-cycles carry out every product, and only the second walk needs a bridge', () => {
  const row = upTo(8);
  for (const left of pairsUpTo(8)) {
    for (const right of pairsUpTo(8)) {
      expect(finish(twoTranspositions(row, left, right))).toEqual(exchangedIn(exchangedIn(row, right), left));
      const [[a, b], [c, d]] = [left, right].sort(([x], [y]) => x - y);
      const needsBridge = a < c && c < b && b < d && (b - c) % 2 === 0;
      const sizes = [...twoTranspositions(row, left, right)].map(({ pair }) => pair.cycles.length);
      expect(sizes).not.toContain(0);
      expect(sizes.some((size) => size > 1)).toBe(needsBridge);
    }
  }
});

test('the identities of the theorem hold, composed from right to left', () => {
  const [a, b, c, d] = upTo(4);
  const product = (...factors) => factors.reduceRight(exchangedIn, upTo(4));
  expect(product([a, c], [a, d], [a, c], [a, b])).toEqual(product([a, b], [c, d]));
  expect(product([a, c], [a, d])).toEqual([d, b, a, c]);
  const [ab, ac, bc] = pairsUpTo(3);
  expect([product(bc, ac), product(ac, ab), product(ab, bc)]).toEqual(Array(3).fill([b, c, a, d]));
  expect([product(bc, ab), product(ac, bc), product(ab, ac)]).toEqual(Array(3).fill([c, a, b, d]));
});
