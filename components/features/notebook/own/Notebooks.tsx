import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { Deed } from '../../../../src/core/storage/History.ts';
import { aspectNamed } from '../../../../src/features/notebook/aspects.ts';
import { freshId, type Notebook } from '../../../../src/features/notebook/ipynb/notebook.ts';
import { type NotebookRecord, notebooks } from '../../../../src/features/notebook/notebooks.ts';
import { useUndoable } from '../../../kit/undo/useUndoable.ts';
import { notebookScope } from './editable.ts';
import { OpenNotebook } from './OpenNotebook.tsx';
import { OtherNotebooks } from './OtherNotebooks.tsx';
import { latestNotebook, type Opened, openAddress } from './openAddress.ts';
import '../cell.css';
import './notebooks.css';

/** The reader's own notebooks, one open at a time. */
export function Notebooks(): JSX.Element {
  const [opened, setOpened] = useState<Opened>();
  const showing = useRef(opened);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => notebooks.watch(() => redraw()), []);

  function open(next: Opened): void {
    showing.current = next;
    setOpened(next);
  }

  useEffect(() => {
    void openAddress(location.hash).then(open);
    // Any other hash is a heading on this page.
    const follow = (): unknown => location.hash.includes('=') && openAddress(location.hash).then(open);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  function recordOf(id: string): NotebookRecord | undefined {
    const draft = showing.current?.id === id ? showing.current : undefined;
    return notebooks.read(id).data ?? (draft && { notebook: draft.notebook, origin: draft.origin, at: 0 });
  }

  /** Saves a change. The notebook is then the one that is open, and that the address names, unless it is deleted. */
  function store(id: string, change: Partial<NotebookRecord>): void {
    const old = recordOf(id);
    const notebook = change.notebook ?? old?.notebook;
    if (!notebook) return;
    void notebooks.update(id, () => ({ ...old, notebook, deleted: change.deleted, at: Date.now() }));
    const address = change.deleted ? '' : `#id=${id}`;
    if (location.hash !== address) history.replaceState(null, '', location.pathname + address);
    if (change.deleted) open(latestNotebook());
    else if (showing.current?.id !== id) open({ id, notebook });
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

  if (!opened) return <p class="hint">Opening your notebook…</p>;
  const { id } = opened;
  return (
    <OpenNotebook
      key={id}
      opened={opened}
      read={() => (recordOf(id) ?? opened).notebook}
      edit={(aspect, cell, value, deed) => change(`${id} ${aspect} ${cell}`, value, deed)}
      save={(notebook) => store(id, { notebook })}
      onBegin={begin}
      onDelete={() => change(id, false)}
    >
      <OtherNotebooks opened={opened} onRestore={(deleted) => change(deleted, true)} />
    </OpenNotebook>
  );
}
