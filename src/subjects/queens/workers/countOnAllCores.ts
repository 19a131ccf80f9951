import { wrap } from 'comlink';
import type { Shape } from '../../../core/math/grid.ts';
import type { CountListener } from '../math/countSolutions.ts';
import { type countPiece, piecesOf } from '../math/tuned/piecesOf.ts';

const mostWorkers = 16;

/** With a second piece waiting in its queue, a worker never stands idle for a message. */
const piecesInHand = 2;

/**
 * Counts a board's solutions with one worker for each core, each taking the next piece as it finishes one.
 * Called in a worker, it is stopped by ending that worker, which ends those that it started.
 */
export async function countOnAllCores(shape: Shape, report: CountListener): Promise<number> {
  const workers = Array.from(
    { length: Math.min(navigator.hardwareConcurrency, mostWorkers) },
    () => new Worker(new URL('./queensPiece.ts', import.meta.url), { type: 'module' }),
  );
  const broken = new Promise<never>((_, reject) => {
    for (const worker of workers) worker.onerror = () => reject(new Error('Its program could not be loaded.'));
  });
  const waiting = piecesOf(shape).values();
  let share = 0;
  let found = 0;

  async function feed(count: (...piece: Parameters<typeof countPiece>) => Promise<number>): Promise<void> {
    for (const piece of waiting) {
      const counted = await count(piece);
      found += counted;
      share += piece.share;
      report(share, found);
    }
  }

  try {
    const counters = workers.map((worker) => wrap<typeof countPiece>(worker));
    const feeds = counters.flatMap((count) => Array.from({ length: piecesInHand }, () => feed(count)));
    await Promise.race([Promise.all(feeds), broken]);
    return found;
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
