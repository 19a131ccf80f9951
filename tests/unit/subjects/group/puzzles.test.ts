import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cosetsOf } from '../../../../src/subjects/group/math/cosetsOf.ts';
import { groupOf, sortOf, theta } from '../../../../src/subjects/group/math/graphPuzzle.ts';
import {
  countColourings,
  orbitsOfColourings,
  symmetriesOfRing,
} from '../../../../src/subjects/group/math/necklaces.ts';
import { productOf, ringTool } from '../../../../src/subjects/group/math/ring.ts';
import { stabiliserChain } from '../../../../src/subjects/group/math/stabiliserChain.steps.ts';
import { readGraph, writeGraph } from '../../../../src/subjects/group/notation/readGraph.ts';
import { readRingWord } from '../../../../src/subjects/group/notation/readRingWord.ts';
import { generatedBy } from '../../../../src/subjects/permutation/math/generatedBy.ts';
import { shortCuts } from '../../../../src/subjects/puzzle/math/snake.ts';
import { famousGroups } from '../../../known/groups.ts';
import { permutationsOf, upTo } from '../../brute.ts';
import { holds } from '../../seeded.ts';

// OEIS A000031 and A000029.
test.each([
  [false, [4, 6, 8, 14, 20, 36]],
  [true, [4, 6, 8, 13, 18, 30]],
])('necklaces in two colours, turned over or not (%s), have their published counts', (flips, counts) => {
  const groups = upTo(6, 3).map((n) => symmetriesOfRing(n, flips));
  expect(groups.map((group) => countColourings(group, 2))).toEqual(counts);
  expect(groups.map((group) => orbitsOfColourings(group, 2).length)).toEqual(counts);
});

test('cosets share out the group, and left ones may differ from right ones', () => {
  const [all, subgroup] = [permutationsOf(upTo(4)).sort(), generatedBy([[2, 1, 3, 4]])];
  const [left, right] = ['left', 'right'].map((side) => cosetsOf(all, subgroup, side));
  for (const cosets of [left, right]) expect(cosets.flat().sort()).toEqual(all);
  // Multiplying by (1 2) on the right exchanges the first two entries.
  expect(left.filter(([[a, b], [c, d]]) => a !== d || b !== c)).toEqual([]);
  expect(right).not.toEqual(left);
});

test('the ring’s tool is the word that the chapter gives, however that is written', () => {
  for (const text of ['T R^3 T R^-3 T R^3 T R^-3', "tr³tr⁻³ t rrr t r'r'r'"])
    expect(productOf(readRingWord(text), 10)).toEqual(ringTool(10));
  expect(ringTool(8)).toEqual([7, 2, 3, 1, 5, 6, 4, 8]);
  expect(['', 'RX', '3R', '(RT)^2'].map(readRingWord)).toEqual(Array(4).fill(undefined));
});

const orderOf = (generators) =>
  [
    ...Map.groupBy(
      [...stabiliserChain(generators)].filter(({ label }) => label !== 'stabiliser'),
      ({ base }) => base,
    ).values(),
  ].reduce((order, { length }) => order * length, 1);

test('the stepped chain gives the order that listing gives', () => {
  const element = fc.shuffledSubarray(upTo(6), { minLength: 6 });
  holds(
    fc.property(
      fc.array(element, { minLength: 1, maxLength: 3 }),
      (generators) => orderOf(generators) === generatedBy(generators).length,
    ),
  );
  expect(BigInt(orderOf(famousGroups.M12.generators))).toBe(famousGroups.M12.order);
});

/** The boards that slides reach with the blank, the last number, at home. */
function reached({ size, edges }) {
  const boards = new Map([[`${upTo(size)}`, upTo(size)]]);
  for (const board of boards.values()) {
    for (const [a, b] of edges.filter((edge) => edge.some((end) => board[end - 1] === size))) {
      const next = board.with(a - 1, board[b - 1]).with(b - 1, board[a - 1]);
      boards.set(`${next}`, next);
    }
  }
  return [...boards.values()].filter((board) => board.at(-1) === size).length;
}

test('every graph on five vertices has the group that sliding finds, and that Wilson promises', () => {
  const pairs = upTo(5).flatMap((b) => upTo(b - 1).map((a) => [a, b]));
  for (const bits of upTo(2 ** pairs.length, 0)) {
    const graph = { size: 5, edges: pairs.filter((_, index) => (bits >> index) & 1) };
    const order = reached(graph);
    expect([Number(groupOf(graph).order), readGraph(writeGraph(graph)).value]).toEqual([order, graph]);
    expect({ cycle: 4, bipartite: 12, other: 24 }[sortOf(graph)] ?? order).toBe(order);
  }
  expect([reached(theta(1, 2, 2)), groupOf(theta(1, 2, 2)).order]).toEqual([120, 120n]);
});

test('the snake has Archer’s nine short cuts', () => {
  expect(shortCuts({ rows: 4, columns: 4 }).join(' ')).toBe('1,8 2,7 3,6 5,12 6,11 7,10 9,16 10,15 11,14');
});
