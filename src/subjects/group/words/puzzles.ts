import { factorial } from '../../../core/math/counting.ts';
import { counted, listed, numeral } from '../../../core/words/phrases.ts';
import { cyclesOf } from '../../permutation/math/cycles.ts';
import { sayCycles } from '../../permutation/words/notation.ts';
import type { GraphSort } from '../math/graphPuzzle.ts';
import type { ChainStep } from '../math/stabiliserChain.steps.ts';
import type { GraphProblem } from '../notation/readGraph.ts';

export const sayElement = (p: number[]): string => sayCycles(cyclesOf(p));

/** The name of the symmetry at this index of `symmetriesOfRing`. */
export function sayDihedral(n: number, index: number): string {
  const steps = index % n;
  const rotation = steps === 0 ? '' : `r${['', '', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][steps]}`;
  return `${rotation}${index < n ? '' : 's'}` || 'e';
}

/** `lengths` are those of the orbits so far. */
export function sayChainStep(lengths: number[], step?: ChainStep): string {
  if (!step) return 'How many permutations do these generate?';
  const { base } = step;
  if (step.label === 'base')
    return `${base === 1 ? 'Where can the group send 1' : `With ${base === 2 ? '1' : `1 to ${base - 1}`} fixed, where can ${base} still go`}?`;
  if (step.label === 'reach') return `${sayElement(step.u)} sends ${base} to ${step.point}.`;
  const { found, generators } = step;
  if (generators.length === 0) {
    const order = lengths.reduce((product, length) => product * length, 1);
    return `Only the identity fixes ${base} too. So the order is ${lengths.length > 1 ? `${lengths.join(' × ')} = ` : ''}${numeral(order)}.`;
  }
  const kept = generators.length > 2 ? `${generators.length} of them` : listed(generators.map(sayElement));
  return `${counted(found, 'return trip')} to ${base} ${found === 1 ? 'generates' : 'generate'} its stabiliser. We need keep only ${kept}.`;
}

const sorts: Record<GraphSort, string> = {
  disconnected: 'The graph is not connected, so Wilson’s theorem does not apply.',
  separable: 'Removing one vertex can cut the graph, so Wilson’s theorem does not apply.',
  cycle: 'The graph is a single cycle, which Wilson’s theorem leaves out.',
  bipartite: 'The graph is 2-connected and bipartite, so these are the even ones.',
  other: 'The graph is 2-connected, and has a cycle of odd length.',
};

export function sayGraphGroup(sort: GraphSort, tiles: number, order: bigint): string {
  const all = factorial(tiles);
  const isException = sort === 'other' && order < all;
  const count = order === all ? `All ${numeral(all)}` : `${numeral(order)} of the ${numeral(all)}`;
  return `${count} permutations of the tiles can be played. ${sorts[sort]}${isException ? ' You have found the exception.' : ''}`;
}

export function sayGraphProblem(problem: GraphProblem): string {
  switch (problem.kind) {
    case 'empty':
      return 'There is no edge to read.';
    case 'notEdge':
      return `“${problem.text}” is not an edge such as 1-2. Vertices are numbered from 1.`;
    case 'loop':
      return `The edge ${problem.text} joins a vertex to itself.`;
    case 'notAlone':
      return `A lone ${problem.text} is a vertex with no edge, but ${problem.text} is named again. Write each edge with a dash, as in 1-2.`;
  }
}
