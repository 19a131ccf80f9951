import { expect, test } from 'vitest';
import { backtrack } from '../../../../src/subjects/queens/math/backtrack.steps.ts';
import { numberOfSolutions } from '../../../../src/subjects/queens/math/numberOfSolutions.ts';
import { searchByLoop } from '../../../../src/subjects/queens/math/searchByLoop.steps.ts';
import { searchSpaces } from '../../../../src/subjects/queens/math/searchSpaces.ts';
import { pathTo, searchTree } from '../../../../src/subjects/queens/math/searchTree.ts';
import { tally } from '../../../../src/subjects/queens/math/tally.ts';
import { backtracking8, firstSolution8, searchSpaces8, totals } from '../../../known/queens.ts';
import { attackingPairs, permutationsOf, upTo } from '../../brute.ts';

test('the counters for eight queens are the known ones', () => {
  const counted = tally(8);
  expect(counted).toMatchObject({
    nodes: backtracking8.nodesWithRoot,
    perDepth: backtracking8.perDepth,
    tried: backtracking8.tries,
    placed: backtracking8.iterativeLoop.placements,
    retreats: backtracking8.iterativeLoop.retreats,
    atFirst: { tried: backtracking8.triesToFirst, placed: backtracking8.placementsToFirst },
  });
  expect(counted.found[0]).toEqual(firstSolution8);
});

test.each(upTo(8))('backtracking on %i columns lists what trying every permutation lists', (n) => {
  expect(tally(n).found).toEqual(permutationsOf(upTo(n)).filter((columns) => attackingPairs(columns).length === 0));
});

test('a rejected square is attacked by the queen that is named', () => {
  for (const { queens, column, by } of [...backtrack(6)].filter(({ label }) => label === 'attacked')) {
    expect(attackingPairs([...queens, column])).toContainEqual([by, queens.length + 1]);
  }
});

test('the tuned count gives the published totals', () => {
  expect(upTo(12).map(numberOfSolutions)).toEqual(totals.slice(0, 12));
});

test('the search spaces for eight queens are the known ones', () => {
  for (const [name, size] of Object.entries(searchSpaces(8))) expect(Number(size)).toBe(searchSpaces8[name]);
});

test('the loop for eight queens tests its condition 4,022 times', () => {
  const passes = [...searchByLoop(8)];
  const retreats = passes.filter(({ label }) => label === 'retreat').length;
  expect({ placements: passes.length - retreats, retreats, conditionTests: passes.length + 1 }).toEqual(
    backtracking8.iterativeLoop,
  );
});

test.each(upTo(7))('on %i columns the loop places and retreats as the recursion does', (n) => {
  const isPass = ({ label, queens }) => label !== 'attacked' && !(label === 'place' && queens.length === n);
  expect([...searchByLoop(n)]).toEqual([...backtrack(n)].filter(isPass));
});

test.each(upTo(8))('on %i columns the size of the tree settles the counters', (n) => {
  const nodes = searchTree(n);
  const open = nodes.filter(({ queens }) => queens.length < n).length;
  expect(tally(n)).toMatchObject({ placed: nodes.length - 1, retreats: open, tried: n * open });
  const spells = (node) => pathTo(node).every(({ queens }, depth) => `${queens}` === `${node.queens.slice(0, depth)}`);
  expect(nodes.every(spells)).toBe(true);
});
