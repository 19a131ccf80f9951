import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Grid } from '../../../src/core/math/grid.ts';
import { sum } from '../../../src/core/math/sum.ts';
import { checkPuzzle } from '../../../src/subjects/puzzle/math/checkPuzzle.ts';
import { type Stretch, stretchesOf } from '../../../src/subjects/puzzle/math/rows/solveByRows.ts';
import { type Method, methodsFor, solve } from '../../../src/subjects/puzzle/math/solve.ts';
import * as words from '../../../src/subjects/puzzle/words/solver.ts';
import type { SolverProgress, SolverResult } from '../../../src/subjects/puzzle/workers/puzzleSolver.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { JobStatus } from '../../kit/jobs/JobStatus.tsx';
import { type JobState, useJob } from '../../kit/jobs/useJob.ts';
import { useLink, Withheld } from '../../kit/share/useLinked.ts';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { Replay } from './Replay.tsx';

type Props = {
  /** A new object starts a new search, so keep it between renders. */
  board: Grid;
  /** A shortest solution of this board that is already known, as for a figure's opening state. */
  shortest?: string;
};

/** Up to this many cells, the row-by-row method is too quick to be worth a worker. */
const quickCells = 100;

const spawn = (): Worker =>
  new Worker(new URL('../../../src/subjects/puzzle/workers/puzzleSolver.ts', import.meta.url), { type: 'module' });

const lengthOf = (moves: string | Stretch[]): number =>
  typeof moves === 'string' ? moves.length : sum(moves.map((stretch) => stretch.moves.length));

function describe(progress?: SolverProgress): { text: string } {
  if (!progress) return { text: words.sayWorking };
  const { latest, bound } = progress;
  return { text: `${latest.kind === 'tables' && bound ? words.sayBound(bound) : ''} ${words.sayProgress(latest)}` };
}

function Solutions({ board, shortest: known }: Props): JSX.Element {
  const methods = methodsFor(board);
  const [wanted, setWanted] = useState<{ board: Grid; method: Method }>();
  const method = wanted?.board === board ? wanted.method : methods[0];
  const isQuick = board.cells.length <= quickCells;
  const needsWorker = methods.includes('shortest') ? known === undefined : !isQuick;

  const job = useJob<Grid, SolverProgress, SolverResult>(spawn);
  const asked = useRef<Grid>();
  useEffect(() => {
    asked.current = board;
    if (needsWorker) job.start(board);
    else job.reset();
  }, [board]);
  const state: JobState<SolverProgress, SolverResult> = asked.current === board ? job.state : { status: 'idle' };
  const result = state.status === 'done' ? state.result : {};
  const bound = state.status === 'stopped' ? state.progress?.bound : undefined;

  const shortest = known ?? result.shortest;
  const rows = useMemo(() => (isQuick ? stretchesOf(board) : undefined), [board]) ?? result.stretches;
  const loop = useMemo(() => (method === 'loop' ? solve(board, { method }) : undefined), [board, method]);
  const own = { shortest, rows, loop: loop?.kind === 'solved' ? loop.moves : undefined }[method];
  const moves = own ?? rows;
  const choose = (chosen: Method): void => setWanted({ board, method: chosen });
  useLink('method', method, v.picklist(methods), choose);

  function say(): string {
    if (moves === undefined) return '';
    if (own === undefined) return words.sayMeanwhile(lengthOf(moves));
    const solved = words.saySolution(method, lengthOf(moves));
    if (!methods.includes('shortest')) return `${solved} ${words.sayNoShortest}`;
    return method !== 'shortest' && shortest ? `${solved} ${words.sayShortestFound(shortest.length)}` : solved;
  }

  return (
    <div class="stack solver">
      {methods.length > 1 && (
        <div class="buttons">
          <Choice among={methods} chosen={method} onChoose={choose} nameOf={(each) => words.methodNames[each]} />
        </div>
      )}
      <p class="outcome" role="status">
        {say()}
      </p>
      {/* A reader who has begun to step the stand-in keeps it when the search ends. */}
      <div data-pending={own === undefined || undefined} onFocusIn={() => own === undefined && choose('rows')}>
        <Withheld when={own === undefined}>
          {moves === undefined ? <PuzzleBoard board={board} /> : <Replay board={board} moves={moves} />}
        </Withheld>
      </div>
      <JobStatus job={{ ...job, state }} describe={describe} again="Start again">
        {bound !== undefined && <span class="hint">{words.sayBound(bound)}</span>}
      </JobStatus>
    </div>
  );
}

function objectionTo(board: Grid): string | undefined {
  if (methodsFor(board).length === 0) return words.sayDeclined('rows', board);
  const check = checkPuzzle(board);
  return check.ok ? undefined : words.sayRefused(check, board);
}

/** Solves any board by each method that takes it, or says at once why it cannot. Long work runs in a worker. */
export function Solver(props: Props): JSX.Element {
  const objection = useMemo(() => objectionTo(props.board), [props.board]);
  if (!objection) return <Solutions {...props} />;
  return (
    <p class="outcome" data-tone="conflict" role="status">
      {objection}
    </p>
  );
}
