import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ShelfProblem } from '../../../../src/core/storage/Shelf.ts';
import { sayShelfProblem } from '../../../../src/core/words/storage.ts';
import { aspects, withCell } from '../../../../src/features/notebook/aspects.ts';
import { isTooLarge } from '../../../../src/features/notebook/ipynb/file.ts';
import {
  foreignLanguageOf,
  type NotebookCell,
  newCell,
  notebookLimits,
  withoutOutputs,
} from '../../../../src/features/notebook/ipynb/notebook.ts';
import { withSource } from '../../../../src/features/notebook/ipynb/staleOutputs.ts';
import { toJupyter } from '../../../../src/features/notebook/ipynb/toJupyter.ts';
import { type Runnable, Session } from '../../../../src/features/notebook/Session.ts';
import { sandbox } from '../../../../src/features/notebook/sandbox.ts';
import { sayForeignLanguage, sayOutputsUnsaved, sayRefusal } from '../../../../src/features/notebook/words/files.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { Trouble } from '../../../kit/controls/Trouble.tsx';
import { useTravel } from '../../../kit/undo/useUndoable.ts';
import { focusSource } from '../focusSource.ts';
import { type Editable, notebookScope } from './editable.ts';
import { CodeCell, TextCell } from './OwnCell.tsx';

type Props = Editable & { unsaved?: ShelfProblem };

const codeIn = (cells: NotebookCell[]): Runnable[] => cells.filter(({ cell_type }) => cell_type === 'code');

/** The cells of one notebook, with their kernel. */
export function OwnCells({ read, edit, save, unsaved }: Props): JSX.Element {
  const notebook = read();
  const language = foreignLanguageOf(notebook);
  const session = useMemo(() => new Session(sandbox), []);
  const { last, undo } = useTravel(notebookScope);
  // The cell that the reader last changed or ran, under which a failed save is told.
  const [touched, setTouched] = useState<string>();
  const [problem, setProblem] = useState<{ id: string; message: string }>();
  const [focus, setFocus] = useState<{ id?: string; button?: string }>();
  const box = useRef<HTMLDivElement>(null);

  const placeOf = (id: string): number => aspects.place.get(read(), id);

  function keepOutputs(id = ''): void {
    const run = session.runOf(id);
    if (run?.state !== 'done' && run?.state !== 'failed') return;
    // A restart only takes the counts away, and what was saved stays true without that.
    if (run.state === 'done' && run.count === undefined) return;
    const count = run.count ?? null;
    const outputs = toJupyter(run.outputs, count);
    const next = withCell(read(), id, (cell) => {
      const ran = { ...withoutOutputs(cell), source: run.source, execution_count: count, outputs };
      return withSource(ran, cell.source);
    });
    const fits = !isTooLarge(next);
    save(fits ? next : withCell(read(), id, withoutOutputs));
    setTouched(id);
    setProblem((old) =>
      fits ? (old?.id === id ? undefined : old) : { id, message: sayOutputsUnsaved(notebookLimits) },
    );
  }

  useLayoutEffect(() => {
    const unwatch = session.watch(keepOutputs);
    return () => {
      unwatch();
      session.stop();
    };
  }, []);

  useLayoutEffect(() => {
    if (!focus) return;
    const cell = box.current?.querySelector(focus.id ? `[data-cell="${focus.id}"]` : '.undelete');
    cell?.querySelector<HTMLElement>(focus.button ? `[aria-label="${focus.button}"]` : 'button')?.focus();
    if (!focus.button) focusSource(cell);
  }, [focus]);

  function type(id: string, source: string): void {
    // What was typed is never thrown away, so here the limit can only be a warning.
    edit('source', id, source, 'typing');
    setTouched(id);
    const message = sayRefusal('This notebook', { problem: 'large' }, notebookLimits);
    setProblem(isTooLarge(read()) ? { id, message } : undefined);
  }

  function insert(cell: NotebookCell, place: number): void {
    const { cells } = read();
    if (cells.length >= notebookLimits.cells) {
      const { id } = cells[Math.max(0, Math.min(place, cells.length) - 1)];
      setProblem({ id, message: sayRefusal('With another cell this notebook', { problem: 'long' }, notebookLimits) });
      return;
    }
    edit('cell', cell.id, { place, cell });
    setFocus({ id: cell.id });
  }

  function move(id: string, by: number, button: string): void {
    edit('place', id, placeOf(id) + by);
    setFocus({ id, button });
  }

  function remove(id: string): void {
    session.forget(id);
    edit('cell', id, null, 'delete');
    // The button that brings it back is drawn once the history has the change.
    setTimeout(() => setFocus({}));
  }

  function moveOn(id: string): void {
    const next = read().cells[placeOf(id) + 1];
    if (next) setFocus({ id: next.id });
    else insert(newCell('code'), placeOf(id) + 1);
  }

  function clearOutputs(): void {
    for (const { id } of read().cells) session.forget(id);
    edit('outputs', '', []);
  }

  const gap = last?.deed === 'delete' ? Object(last.before).place : undefined;
  const undelete = gap !== undefined && (
    <p key="undelete" class="undelete not-content">
      A cell was deleted. <Button onPress={undo}>Undo delete</Button>
    </p>
  );

  const cells = notebook.cells.map((cell, index) => {
    const { id } = cell;
    const tools = (
      <span class="cell-tools">
        <Button onPress={() => insert(newCell('code'), index + 1)}>+ Code</Button>
        <Button onPress={() => insert(newCell('markdown'), index + 1)}>+ Text</Button>
        <Button name="Move up" onPress={index > 0 && (() => move(id, -1, 'Move up'))}>
          ↑
        </Button>
        <Button name="Move down" onPress={index < notebook.cells.length - 1 && (() => move(id, 1, 'Move down'))}>
          ↓
        </Button>
        <Button name="Delete cell" onPress={() => remove(id)}>
          ×
        </Button>
      </span>
    );
    const shared = {
      place: index + 1,
      tools,
      onChange: (source: string) => type(id, source),
      onMoveOn: () => moveOn(id),
    };
    const run = (): void => session.runLast(codeIn(read().cells.slice(0, placeOf(id) + 1)));
    return (
      <div key={id}>
        {cell.cell_type === 'code' ? (
          <CodeCell {...shared} cell={cell} session={session} onRun={language ? undefined : run} />
        ) : (
          <TextCell {...shared} cell={cell} />
        )}
        <Trouble>{problem?.id === id && problem.message}</Trouble>
        <Trouble>{unsaved && id === touched && sayShelfProblem(unsaved)}</Trouble>
      </div>
    );
  });

  return (
    <div ref={box} class="own-cells">
      {language && <p class="language">{sayForeignLanguage(language)}</p>}
      <div class="buttons not-content">
        {!language && (
          <>
            <Button onPress={() => session.runAll(codeIn(read().cells))}>Run all</Button>
            <Button onPress={() => session.restart()}>Restart</Button>
          </>
        )}
        <Button onPress={aspects.outputs.get(notebook, '').length > 0 && clearOutputs}>Clear outputs</Button>
      </div>
      {undelete ? cells.toSpliced(gap, 0, undelete) : cells}
      <div class="buttons not-content">
        <Button onPress={() => insert(newCell('code'), notebook.cells.length)}>Add code</Button>
        <Button onPress={() => insert(newCell('markdown'), notebook.cells.length)}>Add text</Button>
      </div>
    </div>
  );
}
