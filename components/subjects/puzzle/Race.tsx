import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Grid } from '../../../src/core/math/grid.ts';
import { numeral } from '../../../src/core/words/phrases.ts';
import { hasDatabases } from '../../../src/subjects/puzzle/math/shortest/databases.ts';
import type { Standings } from '../../../src/subjects/puzzle/math/shortest/standings.ts';
import { heuristicNames, sayRacing, sayStanding } from '../../../src/subjects/puzzle/words/search.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { JobStatus } from '../../kit/jobs/JobStatus.tsx';
import { useJob } from '../../kit/jobs/useJob.ts';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { namedPresets, puzzleField, shufflePreset } from './puzzleField.ts';

const sizes = { name: '4×4, or up to 12 cells', takes: hasDatabases };

const spawn = (): Worker =>
  new Worker(new URL('../../../src/subjects/puzzle/workers/puzzleRace.ts', import.meta.url), { type: 'module' });

/** `result` is the race on the opening board, run when the book was built. */
type Props = { input: string; result: Standings; boards?: Record<string, string> };

export function Race({ input, result, boards }: Props): JSX.Element {
  const field = puzzleField({ sizes, solvable: true, presets: [shufflePreset, ...namedPresets(boards)] });
  const entry = useEntry(field, input);
  const opening = useRef(entry.value).current;
  const job = useJob<Grid, Standings, Standings>(spawn);
  const { state } = job;
  useEffect(() => {
    if (entry.value !== opening) job.start(entry.value);
  }, [entry.value]);

  const live = state.status === 'done' ? state.result : 'progress' in state ? state.progress : undefined;
  const atStart: Standings = result.map(({ name }) => ({ name, bound: 0, visited: 0 }));
  const table = state.status === 'idle' ? result : (live ?? atStart);
  const most = Math.max(1, ...table.map(({ visited }) => visited));
  return (
    <div class="stack">
      <Entry entry={entry} />
      <div class="panels centred">
        <Panel>
          <PuzzleBoard board={entry.value} cellSize={2.6} />
        </Panel>
        <Panel title="Boards visited" basis={21}>
          <dl class="lanes" aria-live={state.status === 'done' ? 'polite' : 'off'}>
            {table.map(({ name, visited, bound, moves }) => (
              <div key={`${name} ${state.status === 'done'}`} data-tone={moves === undefined ? 'current' : 'holds'}>
                <dt>{heuristicNames[name]}</dt>
                <dd>
                  <b>{numeral(visited)}</b>
                  {visited > 0 && `, ${sayStanding(bound, moves?.length)}`}
                </dd>
                <dd class="lane" style={{ width: `${(100 * visited) / most}%` }} />
              </div>
            ))}
          </dl>
        </Panel>
      </div>
      <JobStatus job={job} describe={() => ({ text: sayRacing })} again="Start again" />
    </div>
  );
}
