import type { Grid } from '../../../../core/math/grid.ts';
import { type Move, RowsPlay } from './RowsPlay.ts';
import { tasksOf } from './tasks.ts';

/**
 * One slide and its purpose.
 * - place: bring a tile home.
 * - park: bring the first tile of a pair to the second's home.
 * - fetch: bring the second tile up beside it.
 * - enter: bring the blank into the pair's block of six cells.
 * - turn: turn the pair home, inside that block.
 * - finish: circle the last 2×2 block until its first tile and the blank are home.
 */
export type RowsStep = Move & {
  label:
    | 'place'
    | 'park'
    | 'fetch'
    | 'enter'
    | 'turn'
    | 'finish';
};

/** Solves a solvable board of at least 2×2. On any other, it leaves two tiles of the last block exchanged. */
export function* rowByRow(
  start: Grid,
): Generator<RowsStep, void> {
  const play = new RowsPlay(start);
  for (const task of tasksOf(start)) {
    const [first, second = first] = task.tiles;
    const end = play.homeOf(second);
    while (!play.isDone(task)) {
      if (task.kind === 'single') {
        yield { label: 'place', ...play.push(first, end) };
      } else if (task.kind === 'last') {
        yield { label: 'finish', ...play.turn(task) };
      } else if (play.holds(task, first, second, 0)) {
        yield { label: 'turn', ...play.turn(task) };
      } else if (!play.isAt(first, end)) {
        yield { label: 'park', ...play.push(first, end) };
      } else if (!play.holds(task, second)) {
        const move = play.push(second, task.beside, first);
        yield { label: 'fetch', ...move };
      } else {
        yield { label: 'enter', ...play.enter(task) };
      }
    }
    play.lock(task);
  }
}
