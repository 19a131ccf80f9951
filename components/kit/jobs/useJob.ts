import { proxy, type Remote, wrap } from 'comlink';
import { useEffect, useRef, useState } from 'preact/hooks';

export type JobState<Progress, Result> =
  | { status: 'idle' }
  | { status: 'running' | 'stopped'; progress?: Progress }
  | { status: 'done'; result: Result }
  | { status: 'failed'; message: string };

export type JobControl<Input, Progress, Result> = {
  state: JobState<Progress, Result>;
  /** Replaces any run that is under way. */
  start: (input: Input) => void;
  stop: () => void;
  /** Starts the latest run again. */
  restart: () => void;
  /** Stops, and forgets the result. */
  reset: () => void;
};

type Runner = (input: unknown, report: unknown) => unknown;

/**
 * Runs a job off the main thread. `spawn` makes a worker that has called `serveJob`. The worker is
 * kept between runs, with any tables that it has built, and ended only to stop it.
 */
export function useJob<Input, Progress, Result>(spawn: () => Worker): JobControl<Input, Progress, Result> {
  const [state, setState] = useState<JobState<Progress, Result>>({ status: 'idle' });
  const worker = useRef<{ thread: Worker; run: Remote<Runner> }>();
  const running = useRef<object>();
  const restart = useRef((): void => undefined);

  function interrupt(): void {
    if (!running.current) return;
    running.current = undefined;
    worker.current?.thread.terminate();
    worker.current = undefined;
  }
  useEffect(() => () => worker.current?.thread.terminate(), []);

  function start(input: Input): void {
    interrupt();
    restart.current = () => start(input);
    const run = {};
    running.current = run;
    const isCurrent = (): boolean => running.current === run;
    function fail(message: string): void {
      if (!isCurrent()) return;
      interrupt();
      setState({ status: 'failed', message });
    }

    setState({ status: 'running' });
    if (!worker.current) {
      // The wrapper is kept: once Comlink sees it collected, it tells the worker to stop listening.
      const thread = spawn();
      worker.current = { thread, run: wrap<Runner>(thread) };
    }
    worker.current.thread.onerror = (event) => fail(event.message ?? 'Its program could not be loaded.');
    const report = proxy((progress: Progress) => {
      if (isCurrent()) setState({ status: 'running', progress });
    });
    worker.current.run(input, report).then(
      (result) => {
        if (!isCurrent()) return;
        running.current = undefined;
        setState({ status: 'done', result: result as Result });
      },
      (error: Error) => fail(error.message),
    );
  }

  return {
    state,
    start,
    restart: () => restart.current(),
    stop() {
      interrupt();
      setState((now) => (now.status === 'running' ? { ...now, status: 'stopped' } : now));
    },
    reset() {
      interrupt();
      setState({ status: 'idle' });
    },
  };
}
