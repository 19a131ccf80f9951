import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { BookExercise } from '../../../src/build/codeExercises.ts';
import { sayShelfProblem } from '../../../src/core/words/storage.ts';
import { progress } from '../../../src/features/exercises/progress.ts';
import { withVerdict, workOn } from '../../../src/features/exercises/progressRecord.ts';
import { Session } from '../../../src/features/notebook/Session.ts';
import { sandbox } from '../../../src/features/notebook/sandbox.ts';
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
import { useRun } from './useRun.ts';
import './cell.css';

/** A student's function and its trial. Each check has a fresh kernel, so nothing left from earlier code can pass it. */
export function CodeAttempt({ json }: { json: string }): JSX.Element {
  const { page, id, trial, starter, solution } = useMemo((): BookExercise => JSON.parse(json), [json]);
  const place = `${page}#${id}`;
  const session = useMemo(() => new Session(sandbox), []);
  const run = useRun(session, id);
  const { work, status, problem, change } = useProgress(place);
  // In the record an empty answer means the starter, but the student may have emptied the editor.
  const [isEmptied, setEmptied] = useState(false);
  const [reverted, setReverted] = useState('');
  const [isShown, setShown] = useState(false);
  const start = textOf(starter);

  useLayoutEffect(() => {
    if (run?.state === 'done') change((old) => withVerdict(old, 'right'));
    else if (run?.state === 'failed' && run.outputs.some(({ kind }) => kind === 'failed')) {
      change((old) => withVerdict(old, 'wrong'));
    }
  }, [run?.state]);

  function type(typed: string): void {
    setEmptied(typed === '');
    setReverted('');
    change((old) => ({ ...old, answer: typed === start ? '' : typed }));
  }

  function check(): void {
    const { answer } = workOn(progress.read(place).data);
    session.runAll([{ id, trial, source: answer || (isEmptied ? '' : start) }]);
  }

  function reveal(): void {
    change((old) => ({ ...old, revealed: true }));
    setShown(!isShown);
  }

  const source = work.answer || (isEmptied ? '' : start);
  const editing = {
    isEdited: source !== start,
    revert() {
      type(start);
      setReverted(source);
    },
    undoRevert: reverted ? () => type(reverted) : undefined,
  };
  const active = isActive(run);
  const wasCutShort = run?.outputs.some((output) => output.kind === 'notice' && output.about !== 'cut');
  return (
    <>
      <Source label={`Your function ${trial}`} lines={starter} source={source} onChange={type} onRun={check} />
      <div class="cell-bar below">
        <Button primary onPress={active ? () => session.stop() : check}>
          {active ? 'Stop' : 'Check'}
        </Button>
        <Button onPress={reveal}>{isShown ? 'Hide solution' : 'Show solution'}</Button>
        <EditMark editing={editing} onSwitch={() => session.forget(id)} />
        <StatusBadge status={status} />
      </div>
      <Outputs outputs={run?.outputs ?? []} run={run}>
        {wasCutShort && run?.trying && <p class="notice">{sayReached(run.trying)}</p>}
      </Outputs>
      <Trouble>{problem && work.answer && sayShelfProblem(problem)}</Trouble>
      {isShown && (
        <pre class="source solution">
          <Highlighted lines={solution} />
        </pre>
      )}
    </>
  );
}
