import type { Shape } from '../../../core/math/grid.ts';
import { type ClassCounts, countClasses } from './countClasses.ts';
import { countSolutions } from './countSolutions.ts';
import { listSolutions } from './listSolutions.ts';
import { widened } from './widened.ts';

export type SurveyBoard = Shape & { torus?: boolean };

export type SurveyProgress = { task: 'counting' | 'listing'; share: number; found: number };

export type Survey = {
  total: number;
  /** A torus has further symmetries, and its classes are not counted. */
  classes?: ClassCounts;
  /** Solutions of the widened board: all of them, or the first few if there are more than `mostListed`. */
  solutions: number[][];
};

export const mostListed = 500_000;

const firstFew = 100;

type Listener = (progress: SurveyProgress) => void;

/** The classes and the list of a board whose solutions have been counted. */
export function surveyCounted(board: SurveyBoard, total: number, report?: Listener): Survey {
  const wide = { ...widened(board), torus: board.torus };
  const wanted = total > mostListed ? firstFew : total;
  return {
    total,
    classes: board.torus ? undefined : countClasses(wide, total),
    solutions: listSolutions(wide, wanted, (share) => report?.({ task: 'listing', share, found: total })),
  };
}

/** Counts the solutions of any rectangle or square torus, and lists them, on one thread. */
export function survey(board: SurveyBoard, report?: Listener): Survey {
  const wide = { ...widened(board), torus: board.torus };
  const total = countSolutions(wide, (share, found) => report?.({ task: 'counting', share, found }));
  return surveyCounted(board, total, report);
}
