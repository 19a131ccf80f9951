import { groupsOf } from '../../../core/notation/groupsOf.ts';
import { excerpt, failure, type Success } from '../../../core/notation/reading.ts';
import { withoutTitles } from '../../../core/notation/withoutTitles.ts';
import type { Graph } from '../math/graphPuzzle.ts';

export type GraphProblem = { kind: 'empty' } | { kind: 'notEdge' | 'loop' | 'notAlone'; text: string };

/** Edges such as 1-2, paths, and lone numbers for vertices with no edge. Or a list of pairs, such as (1, 2), (2, 3). */
export function readGraph(text: string): Success<Graph> | { ok: false; problem: GraphProblem } {
  // The spaces go first, or "1 - 2 - 3" would be five entries. A rule of dashes, under a table's head, keeps its own.
  const { value, notes } = withoutTitles(text.replace(/(?<=\d)\s*[-–—−]+\s*(?=\d)/g, '-'));
  const groups = groupsOf(value.replace(/(?<=\d)\.0+\b/g, ''));
  const arePairs = groups.every((group) => group.length === 2 && !group.join('').includes('-'));
  const items = arePairs ? groups.map((pair) => pair.join('-')) : groups.flat();
  if (items.length === 0) return failure({ kind: 'empty' });
  const refuse = (kind: Exclude<GraphProblem['kind'], 'empty'>, item: string) => failure({ kind, text: excerpt(item) });

  const stray = items.find((item) => !/^[1-9]\d?(?:-[1-9]\d?)*$/.test(item));
  if (stray) return refuse('notEdge', stray);
  const paths = items.map((item) => item.split('-').map(Number));
  const vertices = paths.flat();
  // A lone number that is named again is part of some other notation, whose edges would be lost.
  const lone = paths.find(([first, next]) => !next && vertices.indexOf(first) !== vertices.lastIndexOf(first));
  if (lone) return refuse('notAlone', String(lone));
  const pairs = paths.flatMap((path) =>
    path.slice(1).map((next, index): [number, number] => [Math.min(path[index], next), Math.max(path[index], next)]),
  );
  const loop = pairs.find(([a, b]) => a === b);
  if (loop) return refuse('loop', loop.join('-'));
  const edges = [...new Map(pairs.map((pair) => [`${pair}`, pair])).values()];
  return { ok: true, value: { size: vertices.reduce((a, b) => Math.max(a, b)), edges }, notes };
}

export function writeGraph({ size, edges }: Graph): string {
  return [...edges.map((edge) => edge.join('-')), ...(edges.flat().includes(size) ? [] : [size])].join(' ');
}
