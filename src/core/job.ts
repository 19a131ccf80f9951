import { expose } from 'comlink';

/** Long work. It is stopped by ending its worker, so it need never look up from its loop. */
export type Job<Input, Progress, Result> = (
  input: Input,
  report: (progress: Progress) => void,
) => Result | Promise<Result>;

/** Reports closer together than this are dropped: nobody could read them, and drawing each takes time from the job. */
const millisecondsBetweenReports = 125;

/** Makes this worker do a job for `useJob`. */
export function serveJob<Input, Progress, Result>(job: Job<Input, Progress, Result>): void {
  expose((input: Input, report: (progress: Progress) => void) => {
    let last = -Infinity;
    return job(input, (progress) => {
      const now = performance.now();
      if (now - last < millisecondsBetweenReports) return;
      last = now;
      report(progress);
    });
  });
}
