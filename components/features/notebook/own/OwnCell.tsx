import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Settings } from '../../../../src/core/library/controls.ts';
import { type NotebookCell, settingsIn } from '../../../../src/features/notebook/ipynb/notebook.ts';
import { isStale } from '../../../../src/features/notebook/ipynb/staleOutputs.ts';
import { controlIn } from '../../../../src/features/notebook/ipynb/toJupyter.ts';
import type { Session } from '../../../../src/features/notebook/Session.ts';
import { shownOf } from '../../../../src/features/notebook/Session.ts';
import { staleOutputs } from '../../../../src/features/notebook/words/cells.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { CellControls, controlsIn } from '../CellControls.tsx';
import { focusSource } from '../focusSource.ts';
import { Outputs } from '../Outputs.tsx';
import { RunButton } from '../RunButton.tsx';
import { Source } from '../Source.tsx';
import { useRun } from '../useRun.ts';
import { NearPicture } from './NearPicture.tsx';
import { pictures, typesetter, usePart } from './parts.ts';
import { RichText } from './RichText.tsx';
import { SavedOutput } from './SavedOutput.tsx';
import { Welcome, welcomeText } from './welcome.ts';

type Props<Cell> = {
  cell: Cell;
  /** From 1. */
  place: number;
  /** The buttons that move, add and delete. */
  tools: ComponentChildren;
  /** The TeX of earlier cells that defines macros. */
  definitions: string[];
  onChange: (source: string) => void;
  onMoveOn: () => void;
};

type CodeProps = Props<Extract<NotebookCell, { cell_type: 'code' }>> & {
  session: Session;
  /** Absent in a notebook of another language. */
  onRun?: () => void;
  onSet: (settings: Settings) => void;
};

export function CodeCell(props: CodeProps): JSX.Element {
  const { cell, place, tools, session, definitions, onChange, onMoveOn, onRun, onSet } = props;
  const run = useRun(session, cell.id);
  const { lines } = useContext(Welcome);
  // They come together with the kernel.
  usePart(pictures, run !== undefined);
  const shown = shownOf(run);
  const stale = shown ? shown.outputs.length > 0 && shown.source !== cell.source : isStale(cell);
  // Storage gives new objects at each keystroke, which would send every player back to its start.
  const saved = useMemo(
    () => cell.outputs.map((output, index) => <SavedOutput key={index} output={output} definitions={definitions} />),
    [JSON.stringify([cell.outputs, definitions])],
  );
  const controls = shown ? controlsIn(shown.outputs) : cell.outputs.flatMap((output) => controlIn(output) ?? []);
  return (
    <div class="code-cell picture not-content" data-cell={cell.id}>
      <div class="cell-bar">
        {onRun && (
          <RunButton
            run={run}
            count={run ? run.count : cell.execution_count}
            onRun={onRun}
            onStop={() => session.stop()}
          />
        )}
        {tools}
      </div>
      <Source
        label={`Code of cell ${place}`}
        lines={lines}
        source={cell.source}
        plain={!onRun}
        onChange={onChange}
        onRun={(moveOn) => {
          onRun?.();
          if (moveOn) onMoveOn();
        }}
      />
      {onRun && <CellControls controls={controls} settings={settingsIn(cell)} onChange={onSet} />}
      <Outputs outputs={shown?.outputs ?? []} Drawn={NearPicture} run={run} stale={stale && staleOutputs}>
        {!shown && saved}
      </Outputs>
    </div>
  );
}

export function TextCell(props: Props<Exclude<NotebookCell, { cell_type: 'code' }>>): JSX.Element {
  const { cell, place, tools, definitions, onChange, onMoveOn } = props;
  const [isEditing, setEditing] = useState(cell.source === '');
  const box = useRef<HTMLDivElement>(null);
  const wasEditing = useRef(isEditing);
  const { html } = useContext(Welcome);
  // It comes while the reader types.
  usePart(typesetter, isEditing);
  useLayoutEffect(() => {
    if (isEditing && !wasEditing.current) focusSource(box.current);
    wasEditing.current = isEditing;
  }, [isEditing]);

  function finish(moveOn: boolean): void {
    box.current?.closest<HTMLElement>('.own-cell')?.focus();
    setEditing(false);
    if (moveOn) onMoveOn();
  }

  function shown(): JSX.Element {
    if (cell.cell_type === 'raw') return <pre class="source">{cell.source}</pre>;
    if (cell.source === welcomeText) return <div class="rich-text" dangerouslySetInnerHTML={{ __html: html }} />;
    return <RichText source={cell.source} attachments={cell.attachments} definitions={definitions} />;
  }

  return (
    <div ref={box} class={isEditing ? 'code-cell picture not-content' : 'code-cell text-cell'} data-cell={cell.id}>
      <div class="cell-bar not-content">
        <Button onPress={() => setEditing(!isEditing)}>{isEditing ? 'Done' : 'Edit'}</Button>
        {tools}
      </div>
      {isEditing ? (
        <Source label={`Text of cell ${place}`} source={cell.source} plain onChange={onChange} onRun={finish} />
      ) : (
        // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for the Edit button
        <div onDblClick={() => setEditing(true)}>{shown()}</div>
      )}
    </div>
  );
}
