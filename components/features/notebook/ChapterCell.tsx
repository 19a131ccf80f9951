import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { BookCell } from '../../../src/build/cells.ts';
import type { Settings } from '../../../src/core/library/controls.ts';
import { editId, edits } from '../../../src/features/notebook/notebookEdits.ts';
import { type Runnable, Session, shownOf } from '../../../src/features/notebook/Session.ts';
import { sandbox } from '../../../src/features/notebook/sandbox.ts';
import { notRunYet, staleOutputs } from '../../../src/features/notebook/words/cells.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { builtAt } from './bookCell.ts';
import { CellControls, controlsIn } from './CellControls.tsx';
import { CellPicture } from './CellPicture.tsx';
import { EditMark, EditNotices } from './EditState.tsx';
import { focusSource } from './focusSource.ts';
import { Outputs } from './Outputs.tsx';
import { RunButton } from './RunButton.tsx';
import { Source } from './Source.tsx';
import { textOf } from './textOf.ts';
import { useEdit } from './useEdit.ts';
import { useRun } from './useRun.ts';
import './cell.css';

const session = new Session(sandbox);
const awake = new Map<string, BookCell & { settings?: Settings }>();

/** The page's cells in order, each as the reader has it now. Of those that stand alone, only the one that is named. */
function runnables(alone?: string): Runnable[] {
  return [...document.querySelectorAll('[data-cell]')].flatMap(({ id }) => {
    const cell = awake.get(id);
    if (!cell || (alone ? id !== alone : cell.alone)) return [];
    return [
      { id, source: edits.read(editId(cell.page, id)).data?.source ?? textOf(cell.lines), settings: cell.settings },
    ];
  });
}

/** Under a long program the outputs are off the screen, and Run would seem to do nothing. */
function revealOutputs(id: string): void {
  const outputs = document.getElementById(id)?.querySelector('.outputs');
  if (outputs && outputs.getBoundingClientRect().top > 0.8 * innerHeight) outputs.scrollIntoView({ block: 'nearest' });
}

export function ChapterCell({ page, id }: Pick<BookCell, 'page' | 'id'>): JSX.Element {
  const cell = useMemo(() => builtAt<BookCell>(page, id), []);
  const { lines } = cell;
  const editing = useEdit(page, id, textOf(lines));
  const run = useRun(session, id);
  useLayoutEffect(() => void awake.set(id, cell), [cell]);

  const [settings, setSettings] = useState<Settings>({});

  function redraw(next: Settings): void {
    setSettings(next);
    awake.set(id, { ...cell, settings: next });
    runThis(false, true);
  }

  function runThis(moveOn = false, redraw = false): void {
    const cells = runnables(cell.alone ? id : undefined);
    const place = cells.findIndex((other) => other.id === id);
    session.runLast([...cells.slice(0, place), { ...cells[place], redraw }]);
    if (moveOn) focusSource(document.getElementById(cells[place + 1]?.id));
  }

  function pressRun(): void {
    runThis();
    revealOutputs(id);
  }

  const shown = shownOf(run);
  const stale = shown
    ? shown.outputs.length > 0 && shown.source !== editing.source && staleOutputs
    : editing.isEdited && notRunYet;
  return (
    <>
      <div class="cell-bar">
        <RunButton run={run} onRun={pressRun} onStop={() => session.stop()} />
        <EditMark editing={editing} onSwitch={() => session.forget(id)} />
        <span class="cell-tools">
          {!cell.alone && <Button onPress={() => session.runAll(runnables())}>Run all</Button>}
          <Button onPress={() => session.restart()}>Restart</Button>
        </span>
      </div>
      <Source
        label={`Code of cell ${id}`}
        lines={lines}
        source={editing.source}
        onChange={editing.change}
        onRun={runThis}
      />
      <EditNotices editing={editing} book={lines} />
      <CellControls controls={controlsIn(shown?.outputs ?? cell.outputs)} settings={settings} onChange={redraw} />
      <Outputs outputs={shown?.outputs ?? cell.outputs} Drawn={CellPicture} run={run} stale={stale} />
    </>
  );
}
