import type { JSX } from 'preact';
import { type RaceSettings, type Standings, timedOrders } from '../../../../src/subjects/magic/math/timeMethods.ts';
import { sayTiming, sayUntimed } from '../../../../src/subjects/magic/words/program.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { Entry } from '../../../kit/controls/Entry.tsx';
import { useEntry } from '../../../kit/controls/useEntry.ts';
import { JobStatus } from '../../../kit/jobs/JobStatus.tsx';
import { useJob } from '../../../kit/jobs/useJob.ts';
import { orderField } from '../orderField.ts';
import { TimingPlots } from './TimingPlots.tsx';
import './program.css';

const field = { ...orderField(102, 2046), label: 'Largest order' };
const rounds = 15;

const spawn = (): Worker =>
  new Worker(new URL('../../../../src/subjects/magic/workers/magicTiming.ts', import.meta.url), { type: 'module' });

/** The two methods, timed in the reader's browser. */
export function Race({ input }: { input: number }): JSX.Element {
  const entry = useEntry(field, input);
  const largest = entry.value;
  const job = useJob<RaceSettings, Standings, Standings>(spawn);
  const { state } = job;
  const standings = state.status === 'done' ? state.result : 'progress' in state ? state.progress : undefined;
  const timings = standings?.timings;
  const isRunning = state.status === 'running';

  return (
    <div class="stack">
      <Entry entry={entry}>
        <Button primary onPress={!isRunning && !entry.problem && (() => job.start({ largest, rounds }))}>
          Time them in this browser
        </Button>
      </Entry>
      <TimingPlots orders={timings?.map(({ order }) => order) ?? timedOrders(largest)} timings={timings} />
      <p class="sentence" aria-live={isRunning ? 'off' : 'polite'}>
        {timings ? sayTiming(timings[timings.length - 1]) : sayUntimed(largest)}
      </p>
      <JobStatus
        job={job}
        describe={(progress) => {
          const done = progress?.rounds ?? 0;
          return { text: `${done} of ${rounds} rounds run`, fraction: done / rounds };
        }}
      />
    </div>
  );
}
