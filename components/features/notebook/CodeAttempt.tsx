import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { BookExercise } from '../../../src/build/codeExercises.ts';
import { sayShelfProblem } from '../../../src/core/words/storage.ts';
import { progress } from '../../../src/features/exercises/progress.ts';
import { withVerdict, workOn } from '../../../src/features/exercises/progressRecord.ts';
import { Session } from '../../../src/features/notebook/Session.ts';
import { sandbox } from '../../../src/features/notebook/sandbox.ts';
import { staleOutputs } from '../../../src/features/notebook/words/cells.ts';
import { sayReached } from '../../../src/features/notebook/words/exercises.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { StatusBadge } from '../exercise/StatusBadge.tsx';
import { useProgress } from '../exercise/useProgress.ts';
import { EditMark } from './EditState.tsx';
import { Highlighted } from './Highlighted.tsx';
import { Outputs } from './Outputs.tsx';
import { isActive } from './RunButton.tsx';
import { Source } from './Source.tsx';
import { textOf } from './textOf.ts';
import { useCode } from './useEdit.ts';
import { useRun } from './useRun.ts';
import './cell.css';

const emptied = '\u200b';

/** A student's function and its trial. Each check has a fresh kernel, so nothing left from earlier code can pass it. */
export function CodeAttempt({ json }: { json: string }): JSX.Element {
  const { page, id, trial, starter, solution } = useMemo((): BookExercise => JSON.parse(json), [json]);
  const place = `${page}#${id}`;
  const session = useMemo(() => new Session(sandbox), []);
  const run = useRun(session, id);
  const { work, status, problem, change } = useProgress(place);
  const [isShown, setShown] = useState(false);
  const start = textOf(starter);

  // In the record an empty answer means the starter, so an emptied editor is kept as an invisible character.
  const answerOf = (source: string): string => (source === start ? '' : source || emptied);
  const sourceOf = (answer: string): string => (answer === emptied ? '' : answer || start);
  const get = (): string => sourceOf(workOn(progress.read(place).data).answer);
  const put = (typed: string): void => change((old) => ({ ...old, answer: answerOf(typed) }));
  const editing = useCode(id, start, { get, put }, sourceOf(work.answer));
  const { source } = editing;

  useLayoutEffect(() => {
    const isWrong = run?.state === 'failed' && run.outputs.some(({ kind }) => kind === 'failed');
    if (run?.state === 'done' || isWrong)
      change((old) => withVerdict(old, isWrong ? 'wrong' : 'right', answerOf(run.source)));
  }, [run?.state]);

  const check = (): void => session.runAll([{ id, trial, source: get() }]);

  function reveal(): void {
    change((old) => ({ ...old, revealed: true }));
    setShown(!isShown);
  }

  const isStale = run !== undefined && run.source !== source;
  // A pass was for other code, and is not shown. A failure is, to work from.
  const outputs = run?.outputs.filter(({ kind }) => !isStale || kind !== 'passed') ?? [];
  const active = isActive(run);
  const wasCutShort = run?.outputs.some((output) => output.kind === 'notice' && output.about !== 'cut');
  return (
    <>
      <Source
        label={`Your function ${trial}`}
        lines={starter}
        source={source}
        onChange={editing.change}
        onRun={check}
      />
      <Trouble>{problem && work.answer && sayShelfProblem(problem)}</Trouble>
      <div class="cell-bar below">
        <Button primary onPress={active ? () => session.stop() : check}>
          {active ? 'Stop' : 'Check'}
        </Button>
        <Button onPress={reveal}>{isShown ? 'Hide solution' : 'Show solution'}</Button>
        <EditMark editing={editing} onSwitch={() => session.forget(id)} />
        <StatusBadge status={status} />
      </div>
      <Outputs outputs={outputs} run={run} stale={isStale && outputs.length > 0 && staleOutputs}>
        {wasCutShort && run?.trying && <p class="notice">{sayReached(run.trying)}</p>}
      </Outputs>
      {isShown && (
        <pre class="source solution">
          <Highlighted lines={solution} />
        </pre>
      )}
    </>
  );
}
