import type { JSX } from 'preact';
import type { Run } from '../../../src/features/notebook/Session.ts';
import { Button } from '../../kit/controls/Button.tsx';

type Props = { run?: Run; count?: number | null; onRun: () => void; onStop: () => void };

export function isActive(run?: Run): boolean {
  return run?.state === 'waiting' || run?.state === 'running';
}

/** Run, which is Stop while the cell runs or waits, and the execution count. */
export function RunButton({ run, count = run?.count, onRun, onStop }: Props): JSX.Element {
  const active = isActive(run);
  return (
    <>
      <Button primary onPress={active ? onStop : onRun}>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d={active ? 'M3.5 3.5h9v9h-9z' : 'M4.5 2.5v11L13.5 8z'} />
        </svg>
        {active ? 'Stop' : 'Run'}
      </Button>
      <span class="run-count" title="Execution count" data-idle={!(active || count) || undefined}>
        [{active ? '*' : (count ?? ' ')}]
      </span>
    </>
  );
}
