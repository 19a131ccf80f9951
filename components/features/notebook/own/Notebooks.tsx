import type { JSX } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { Deed } from '../../../../src/core/storage/History.ts';
import { aspectNamed } from '../../../../src/features/notebook/aspects.ts';
import { freshId, type Notebook } from '../../../../src/features/notebook/ipynb/notebook.ts';
import { type NotebookRecord, notebooks, openNotebooks } from '../../../../src/features/notebook/notebooks.ts';
import { setFragment, useFragment } from '../../../kit/share/useFragment.ts';
import { useUndoable } from '../../../kit/undo/useUndoable.ts';
import { notebookScope } from './editable.ts';
import { OpenNotebook } from './OpenNotebook.tsx';
import { OtherNotebooks } from './OtherNotebooks.tsx';
import { firstNotebook, latestNotebook, type Opened, openAddress } from './openAddress.ts';
import { type Preset, Welcome } from './welcome.ts';
import '../cell.css';
import './notebooks.css';

// What was typed into the built page is stored at the first drawing, so storage must be on its way by then.
if (!import.meta.env.SSR) void openNotebooks();

/** The reader's own notebooks, one open at a time. The first drawing, like the built page, is of the welcome. */
export function Notebooks({ preset }: { preset: Preset }): JSX.Element {
  const [built] = useState(firstNotebook);
  const [opened, setOpened] = useState(built);
  const showing = useRef(opened);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    // What was typed into the built page has been stored by now.
    redraw();
    return notebooks.watch(() => redraw());
  }, []);

  const awaited = useRef<Promise<Opened>>();
  function open(next: Opened): void {
    awaited.current = undefined;
    showing.current = next;
    setOpened(next);
  }

  useFragment(async (fragment, isArrival) => {
    // Any other fragment is a heading on this page.
    if (!isArrival && !fragment.includes('=')) return;
    const coming = openAddress(fragment);
    awaited.current = coming;
    const next = await coming;
    if (awaited.current === coming) open(next);
  });

  function recordOf(id: string): NotebookRecord | undefined {
    const draft = showing.current.id === id ? showing.current : undefined;
    return notebooks.read(id).data ?? (draft && { notebook: draft.notebook, origin: draft.origin, at: 0 });
  }

  /** Saves a change. The notebook is then the one that is open, and that the address names, unless it is deleted. */
  function store(id: string, change: Partial<NotebookRecord>): void {
    const old = recordOf(id);
    const notebook = change.notebook ?? old?.notebook;
    if (!notebook) return;
    void notebooks.update(id, () => ({ ...old, notebook, deleted: change.deleted, at: Date.now() }));
    const address = change.deleted ? '' : `#id=${id}`;
    if (location.hash !== address) setFragment(address);
    if (change.deleted) open(latestNotebook());
    else if (showing.current.id !== id) open({ id, notebook });
  }

  // A value's name is the notebook's id, then an aspect and its cell. The id alone says whether the notebook is there.
  function get(name: string): unknown {
    const [id, aspect, cell] = name.split(' ');
    const record = recordOf(id);
    return aspect ? record && aspectNamed(aspect).get(record.notebook, cell) : Boolean(record && !record.deleted);
  }

  function set(name: string, value: unknown): void {
    const [id, aspect, cell] = name.split(' ');
    const record = recordOf(id);
    if (!record) return;
    store(id, aspect ? { notebook: aspectNamed(aspect).set(record.notebook, cell, value) } : { deleted: !value });
    // Undo may change a cell that is out of sight.
    setTimeout(() => {
      const changed = cell && document.querySelector(`[data-cell="${CSS.escape(cell)}"]`);
      if (changed && !changed.contains(document.activeElement)) changed.scrollIntoView({ block: 'nearest' });
    });
  }

  const undoably = useUndoable(notebookScope, { get, set });
  const change = (name: string, value: unknown, deed?: Deed): void => undoably(name, () => set(name, value), deed);

  function begin(notebook: Notebook): void {
    const id = freshId();
    undoably(id, () => store(id, { notebook }));
  }

  const { id } = opened;
  return (
    <Welcome.Provider value={preset}>
      {opened === built && <p class="hint opening">Opening your notebook…</p>}
      <div key={id}>
        <OpenNotebook
          opened={opened}
          read={() => (recordOf(id) ?? opened).notebook}
          edit={(aspect, cell, value, deed) => change(`${id} ${aspect} ${cell}`, value, deed)}
          save={(notebook) => store(id, { notebook })}
          onBegin={begin}
          onDelete={() => change(id, false)}
        >
          <OtherNotebooks opened={opened} onRestore={(deleted) => change(deleted, true)} />
        </OpenNotebook>
      </div>
    </Welcome.Provider>
  );
}
