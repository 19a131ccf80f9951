import type { Grid } from '../../../../core/math/grid.ts';
import { blankHome, replay } from '../slide.ts';
import type { Played } from './LoopPlay.ts';
import type { Macro } from './macros.ts';

/** A moment during a step, whose own `board` is the one that it will leave. */
export type Frame<S> = S & {
  /** The board now, and as the step began. */
  now: Grid;
  before: Grid;
  /** The latest board with the blank home, from which the loop can be read. */
  settled: Grid;
  /** How many of the step's slides have been played. */
  done: number;
  /** The tile that has just slid, when the step is shown slide by slide. */
  slid?: number;
  /** The macro moves begun, and the slides played, since the start. */
  moveCount: number;
  slideCount: number;
};

/** The board once the blank has gone to its corner. */
export function withBlankHome(board: Grid): Grid {
  return replay(board, blankHome(board));
}

/** One frame for each step, or for each of its slides. A step without slides still has its frame. */
export function* frames<S extends Played & { macro?: Macro }>(
  start: Grid,
  steps: Iterable<S>,
  bySlide: boolean,
): Generator<Frame<S>, void> {
  let now = start;
  let settled = withBlankHome(start);
  let moveCount = 0;
  let slideCount = 0;
  for (const step of steps) {
    const before = now;
    if (step.macro && step.slides) moveCount++;
    let done = 0;
    for (const slides of bySlide && step.slides ? [...step.slides] : [step.slides]) {
      const blank = Array.from(now.cells).indexOf(0);
      now = replay(now, slides);
      if (now.cells[15] === 0) settled = now;
      done += slides.length;
      slideCount += slides.length;
      const slid = bySlide && slides ? now.cells[blank] : undefined;
      yield { ...step, now, before, settled, done, slid, moveCount, slideCount };
    }
  }
}
