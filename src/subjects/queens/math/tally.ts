import { backtrack, type QueensStep } from './backtrack.steps.ts';

export type Counters = { tried: number; placed: number; retreats: number; solutions: number };

export const noCounts: Counters = { tried: 0, placed: 0, retreats: 0, solutions: 0 };

export function count(counters: Counters, { label }: QueensStep): Counters {
  return {
    tried: counters.tried + Number(label === 'attacked' || label === 'place'),
    placed: counters.placed + Number(label === 'place'),
    retreats: counters.retreats + Number(label === 'retreat'),
    solutions: counters.solutions + Number(label === 'solution'),
  };
}

export type Tally = Counters & {
  /** The nodes of the search tree, root included, and how many lie at each depth. */
  nodes: number;
  perDepth: number[];
  found: number[][];
  /** The counters at the moment of the first solution. */
  atFirst?: Counters;
};

/** Watches the whole search on an n×n board, and counts what it does. */
export function tally(n: number): Tally {
  let counters = noCounts;
  let atFirst: Counters | undefined;
  const perDepth = [1, ...new Array<number>(n).fill(0)];
  const found: number[][] = [];
  for (const step of backtrack(n)) {
    counters = count(counters, step);
    if (step.label === 'place') perDepth[step.queens.length]++;
    if (step.label === 'solution') {
      found.push(step.queens);
      atFirst ??= counters;
    }
  }
  return { ...counters, nodes: counters.placed + 1, perDepth, found, atFirst };
}
