import { backtrack } from './backtrack.steps.ts';

/** A partial solution, and its extensions by one queen. */
export type SearchNode = { queens: number[]; order: number; parent?: SearchNode; children: SearchNode[] };

/** The nodes of the search tree in the order of their visits, so that node k is made by the kth queen placed. */
export function searchTree(n: number): SearchNode[] {
  const nodes: SearchNode[] = [{ queens: [], order: 0, children: [] }];
  const path = [nodes[0]];
  for (const { label, queens } of backtrack(n)) {
    if (label !== 'place') continue;
    const parent = path[queens.length - 1];
    const node = { queens, order: nodes.length, parent, children: [] };
    parent.children.push(node);
    nodes.push(node);
    path[queens.length] = node;
  }
  return nodes;
}

/** The nodes from the root down to this one. */
export function pathTo(node: SearchNode): SearchNode[] {
  return node.parent ? [...pathTo(node.parent), node] : [node];
}
