import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../controls/Button.tsx';
import type { JobControl } from './useJob.ts';

type Props<Progress> = {
  job: Pick<JobControl<never, Progress, unknown>, 'state' | 'stop' | 'restart'>;
  /** What the job is doing, and how far it is from 0 to 1 if that is known. */
  describe: (progress: Progress | undefined) => { text: string; fraction?: number };
  /** For a job that starts by itself: the name of a button that starts it again after an early end. */
  again?: string;
  /** Said beside that button. */
  children?: ComponentChildren;
};

/** The progress bar and Stop button of a running job, or the reason why it ended early. */
export function JobStatus<Progress>({
  job: { state, stop, restart },
  describe,
  again,
  children,
}: Props<Progress>): JSX.Element {
  const running = state.status === 'running' && describe(state.progress);
  const [box, ending] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  // Stop and the button that starts again each go when pressed, and the keyboard must not lose its place.
  const hadFocus = [box, ending].some(({ current }) => current?.contains(document.activeElement));
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    ((ending.current ?? box.current)?.querySelector('button') ?? box.current)?.focus({ preventScroll: true });
  });

  return (
    <>
      <div class="job" ref={box} tabIndex={-1}>
        {running && (
          <>
            {running.fraction === undefined ? (
              <progress key="unknown" aria-label="Progress" />
            ) : (
              <progress key="known" aria-label="Progress" value={running.fraction} />
            )}
            <Button onPress={stop}>Stop</Button>
            <span class="hint">{running.text}</span>
          </>
        )}
        <span class={state.status === 'failed' ? 'hint problem' : 'hint'} role="status">
          {state.status === 'stopped' && 'Stopped.'}
          {state.status === 'failed' && `The work could not be finished. ${state.message}`}
        </span>
      </div>
      {again && (state.status === 'stopped' || state.status === 'failed') && (
        <div class="buttons" ref={ending}>
          {children}
          <Button onPress={restart}>{again}</Button>
        </div>
      )}
    </>
  );
}
