import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Run, Session } from '../../../src/features/notebook/Session.ts';

/** The latest run of one cell, kept up to date. A flood of output redraws it once a frame. */
export function useRun(session: Session, id: string): Run | undefined {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    let frame = 0;
    let state = session.runOf(id)?.state;
    return session.watch((changed) => {
      if (changed !== id) return;
      const [before, now] = [state, session.runOf(id)?.state];
      state = now;
      cancelAnimationFrame(frame);
      if (before === now) frame = requestAnimationFrame(() => redraw());
      else redraw();
    });
  }, [session, id]);
  return session.runOf(id);
}
