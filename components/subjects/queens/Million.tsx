import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../../src/core/math/grid.ts';
import { limits } from '../../../src/core/math/limits.ts';
import { range } from '../../../src/core/math/range.ts';
import { whole } from '../../../src/core/storage/schemas.ts';
import { numeral } from '../../../src/core/words/phrases.ts';
import type { Outline } from '../../../src/subjects/queens/math/outlineSolution.ts';
import { staircase } from '../../../src/subjects/queens/math/staircase.steps.ts';
import { sayNoSolution, sayOutline, sayWindow } from '../../../src/subjects/queens/words/constructions.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { JobStatus } from '../../kit/jobs/JobStatus.tsx';
import { useJob } from '../../kit/jobs/useJob.ts';
import { Plot } from '../../kit/plot/Plot.tsx';
import { useLink } from '../../kit/share/useLinked.ts';
import { QueensBoard } from './QueensBoard.tsx';
import { sizeField } from './sizeField.ts';

const field = sizeField(4, limits.queens, sayNoSolution);

const spawn = (): Worker =>
  new Worker(new URL('../../../src/subjects/queens/workers/queensOutline.ts', import.meta.url), { type: 'module' });

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });

const queenIn = (n: number, row: number): Cell => staircase(n, row).next().value as Cell;

/** The squares round one queen of a large solution. */
function CloseUp({ n, centre }: { n: number; centre: Cell }): JSX.Element {
  const side = Math.min(n, 9);
  const before = (place: number): number => Math.max(0, Math.min(place - 5, n - side));
  const [above, left] = [before(centre.row), before(centre.column)];
  const queens = range(1, side)
    .map((row) => ({ row, column: queenIn(n, above + row).column - left }))
    .filter(({ column }) => column >= 1 && column <= side);
  return (
    <QueensBoard
      placement={{ rows: side, columns: side, queens }}
      label={sayWindow(centre)}
      toneOf={({ row }) => (above + row === centre.row ? 'attention' : undefined)}
    />
  );
}

/** The explicit solution for any n up to a million, as a plot. `opening` is worked out when the page is built. */
export function Million({ opening }: { opening: Outline }): JSX.Element {
  const entry = useEntry(field, numeral(opening.n));
  const job = useJob<number, never, Outline>(spawn);
  const latest = useRef(opening);
  if (job.state.status === 'done') latest.current = job.state.result;
  const outline = latest.current;
  const { n, dots } = outline;
  useEffect(() => (entry.value === n ? job.reset() : job.start(entry.value)), [entry.value]);

  const [row, setRow] = useState(Math.ceil(0.3 * n));
  useLink('row', Math.min(row, entry.value), whole(1, entry.value), setRow);
  const centre = queenIn(n, Math.min(row, n));
  const ticks = n < 10 ? range(1, n) : undefined;

  return (
    <div class="stack">
      <Entry entry={entry} />
      <div class="panels million">
        <Panel basis={27}>
          <Plot
            label={`The places of ${numeral(n)} queens`}
            height={430}
            x={{ title: 'Column', domain: [0.5, n + 0.5], ticks, format: compact.format }}
            y={{ title: 'Row', domain: [n + 0.5, 0.5], ticks, format: compact.format }}
          >
            {(x, y) => (
              <>
                <path
                  class="plotted-queens"
                  stroke-width={Math.max(3.6, Math.min(14, 250 / n))}
                  d={dots.map((dot) => `M${x(dot.column)} ${y(dot.row)}h0`).join('')}
                />
                <rect class="lens" x={x(centre.column) - 9} y={y(centre.row) - 9} width={18} height={18} />
              </>
            )}
          </Plot>
          <Scrubber labelled name="Row" least={1} most={n} value={centre.row} onChange={setRow} />
        </Panel>
        <Panel title={sayWindow(centre)} basis={20}>
          <CloseUp n={n} centre={centre} />
        </Panel>
      </div>
      <p class="sentence" aria-live="polite">
        {sayOutline(outline)}
      </p>
      <JobStatus job={job} describe={() => ({ text: `Placing and checking ${numeral(entry.value)} queens.` })} />
    </div>
  );
}
