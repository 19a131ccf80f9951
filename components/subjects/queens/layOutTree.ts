import { hierarchy, tree } from 'd3-hierarchy';
import { pathTo, type SearchNode } from '../../../src/subjects/queens/math/searchTree.ts';
import type { Point } from '../../kit/board/geometry.ts';

export const frame = { width: 440, height: 270, left: 34, right: 12, top: 12, bottom: 14 };

export type TreeLayout = {
  /** The nodes that are drawn, in the order of their visits. */
  nodes: SearchNode[];
  points: Map<SearchNode, Point>;
  /** For each node, the path that joins it to its parent. */
  edges: string[];
  /** The least distance between two nodes on one level. */
  gap: number;
};

const widestGap = 56;
const round = (value: number): number => Math.round(value * 10) / 10;

export function heightOf(depth: number, n: number): number {
  return round(frame.top + (depth * (frame.height - frame.top - frame.bottom)) / n);
}

/** Places `top`, the path down to it and everything below it, once for the whole search so that no node moves. */
export function layOutTree(top: SearchNode, n: number): TreeLayout {
  const stem = pathTo(top);
  const root = hierarchy(stem[0], ({ queens, children }) =>
    queens.length < top.queens.length ? [stem[queens.length + 1]] : children,
  );
  const placed = tree<SearchNode>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.1))(root)
    .descendants()
    .sort((a, b) => a.data.order - b.data.order);

  const offsets = placed.map(({ x }) => x);
  const [least, most] = [Math.min(...offsets), Math.max(...offsets)];
  const room = frame.width - frame.left - frame.right;
  const gap = Math.min(widestGap, room / (most - least));
  const across = (x: number): number => round(frame.left + room / 2 + (x - (least + most) / 2) * gap);
  const pointOf = ({ x, depth }: (typeof placed)[number]): Point => ({ x: across(x), y: heightOf(depth, n) });
  return {
    nodes: placed.map(({ data }) => data),
    points: new Map(placed.map((node) => [node.data, pointOf(node)])),
    edges: placed.map((node) => {
      const [from, to] = [pointOf(node.parent ?? node), pointOf(node)];
      return `M${from.x} ${from.y} ${to.x} ${to.y}`;
    }),
    gap,
  };
}
