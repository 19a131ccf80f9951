import { useEffect, useRef } from 'preact/hooks';
import type { Stage, Unreadable } from '../../../src/core/checker.ts';
import type { Summary } from '../../../src/features/checker/summarise.ts';
import type { CheckRequest } from '../../../src/features/checker/workers/check.ts';
import type { Subject } from '../../../src/features/subjects.ts';
import { type JobControl, useJob } from '../../kit/jobs/useJob.ts';

export type Result = Summary | Unreadable;

const spawn = (): Worker =>
  new Worker(new URL('../../../src/features/checker/workers/check.ts', import.meta.url), { type: 'module' });

/** A pause in typing of this many milliseconds starts a check. */
const pause = 200;

/**
 * Checks the source in a worker whenever it changes. The last result for typed text stays until the
 * next is ready, so that the page does not flicker. `opening` is the result for the first source.
 */
export function useCheck(
  subject: Subject,
  source: string | Blob | undefined,
  opening: Result,
): { result?: Result; isPending: boolean; job: JobControl<CheckRequest, Stage, Result> } {
  const job = useJob<CheckRequest, Stage, Result>(spawn);
  const checked = useRef(source);
  const answered = useRef(source);
  const latest = useRef<Result | undefined>(opening);

  useEffect(() => {
    if (source === checked.current) return undefined;
    if (typeof source !== 'string' || typeof checked.current !== 'string') latest.current = undefined;
    checked.current = source;
    job.reset();
    if (source === undefined) return undefined;
    const timer = setTimeout(() => job.start({ subject, source }), typeof source === 'string' ? pause : 0);
    return () => clearTimeout(timer);
  }, [source]);

  if (job.state.status === 'done') latest.current = job.state.result;
  const isOver = job.state.status !== 'idle' && job.state.status !== 'running';
  if (isOver || source === undefined) answered.current = checked.current;
  const isPending = source !== undefined && source !== answered.current;
  return { result: source === undefined ? undefined : latest.current, isPending, job };
}
