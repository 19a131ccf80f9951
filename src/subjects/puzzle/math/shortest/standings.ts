import type { Grid } from '../../../../core/math/grid.ts';
import { heuristics } from './heuristics.ts';
import { race, type Standing } from './race.ts';

export type HeuristicName = keyof typeof heuristics;

export type Standings = (Standing & { name: HeuristicName })[];

/** Races the heuristics on a solvable board. They take turns of equally many boards, and each turn is reported. */
export function standings(board: Grid, report?: (standings: Standings) => void): Standings {
  const names = Object.keys(heuristics) as HeuristicName[];
  const runners = names.map((name) => race(board, heuristics[name]));
  let table: Standings = names.map((name) => ({ name, bound: 0, visited: 0 }));
  while (table.some(({ moves }) => moves === undefined)) {
    table = table.map((standing, lane) => ({ ...standing, ...runners[lane].next().value }));
    report?.(table);
  }
  return table;
}
