import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Token } from '../../../src/core/listing.ts';
import { Session } from '../../../src/features/notebook/Session.ts';
import { sandbox } from '../../../src/features/notebook/sandbox.ts';
import { staleOutputs } from '../../../src/features/notebook/words/cells.ts';
import { sayReached } from '../../../src/features/notebook/words/exercises.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { CellPicture } from './CellPicture.tsx';
import { EditMark } from './EditState.tsx';
import { Outputs } from './Outputs.tsx';
import { isActive } from './RunButton.tsx';
import { Source } from './Source.tsx';
import { useCode } from './useEdit.ts';
import { useRun } from './useRun.ts';
import './cell.css';

export type ProgramProps = {
  /** Where the page's history has the changes. */
  scope: string;
  /** Of the function to write, and of its trial. */
  name: string;
  /** Without it, the code can be run but not tried. */
  mayCheck: boolean;
  starter: string;
  /** The starter, highlighted. */
  lines?: Token[][];
  /** As it is stored. `get` sees a change at once. */
  answer: string;
  get: () => string;
  put: (answer: string) => void;
  onChecked: (answer: string, isRight: boolean) => void;
  trouble?: string | false;
  /** More of the bar, before and after the mark of an edit. */
  buttons?: ComponentChildren;
  status?: ComponentChildren;
};

const emptied = '\u200b';

/** A student's function and its trial. Each check has a fresh kernel, so nothing left from earlier code can pass it. */
export function ProgramView(props: ProgramProps): JSX.Element {
  const { scope: id, name, mayCheck, starter, lines, answer, onChecked } = props;
  const session = useMemo(() => new Session(sandbox), []);
  useLayoutEffect(() => () => session.stop(), []);
  const run = useRun(session, id);

  // An empty answer means the starter, so an emptied editor is kept as an invisible character.
  const answerOf = (source: string): string => (source === starter ? '' : source || emptied);
  const sourceOf = (stored: string): string => (stored === emptied ? '' : stored || starter);
  const get = (): string => sourceOf(props.get());
  const editing = useCode(id, starter, { get, put: (typed) => props.put(answerOf(typed)) }, sourceOf(answer));
  const { source } = editing;

  useLayoutEffect(() => {
    const isWrong = run?.state === 'failed' && run.outputs.some(({ kind }) => kind === 'failed');
    if (mayCheck && (run?.state === 'done' || isWrong)) onChecked(answerOf(run.source), !isWrong);
  }, [run?.state]);

  const check = (): void => session.runAll([{ id, trial: mayCheck ? name : undefined, source: get() }]);
  const isStale = run !== undefined && run.source !== source;
  // A pass was for other code, and is not shown. A failure is, to work from.
  const outputs = run?.outputs.filter(({ kind }) => !isStale || kind !== 'passed') ?? [];
  const active = isActive(run);
  const wasCutShort = run?.outputs.some((output) => output.kind === 'notice' && output.about !== 'cut');
  return (
    <>
      <Source label={`Your function ${name}`} lines={lines} source={source} onChange={editing.change} onRun={check} />
      <Trouble>{props.trouble}</Trouble>
      <div class="cell-bar below">
        <Button primary onPress={active ? () => session.stop() : check}>
          {active ? 'Stop' : mayCheck ? 'Check' : 'Run'}
        </Button>
        {props.buttons}
        <EditMark editing={editing} onSwitch={() => session.forget(id)} />
        {props.status}
      </div>
      <Outputs outputs={outputs} Drawn={CellPicture} run={run} stale={isStale && outputs.length > 0 && staleOutputs}>
        {wasCutShort && run?.trying && <p class="notice">{sayReached(run.trying)}</p>}
      </Outputs>
    </>
  );
}
