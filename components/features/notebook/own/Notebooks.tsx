import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { titleOf } from '../../../../src/features/notebook/ipynb/notebook.ts';
import { notebooks } from '../../../../src/features/notebook/notebooks.ts';
import { untitled } from '../../../../src/features/notebook/words/files.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { OpenNotebook } from './OpenNotebook.tsx';
import { latestNotebook, type Opened, openAddress, storeNotebook } from './openAddress.ts';
import '../cell.css';
import './notebooks.css';

/** The reader's own notebooks, one open at a time. */
export function Notebooks(): JSX.Element {
  const [opened, open] = useState<Opened>();
  const [deleted, setDeleted] = useState<Opened>();
  useEffect(() => {
    void openAddress(location.hash).then(open);
    // Any other hash is a heading on this page.
    const follow = (): unknown => location.hash.includes('=') && openAddress(location.hash).then(open);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  function remove(gone: Opened): void {
    notebooks.update(gone.id, () => undefined);
    history.replaceState(null, '', location.pathname);
    setDeleted(gone);
    open(latestNotebook());
  }

  function restore(gone: Opened): void {
    storeNotebook(gone.id, gone.notebook);
    setDeleted(undefined);
    open(gone);
  }

  return (
    <>
      {deleted && (
        <p class="undelete not-content" role="status">
          “{titleOf(deleted.notebook) || untitled}” was deleted.{' '}
          <Button onPress={() => restore(deleted)}>Bring it back</Button>
        </p>
      )}
      {opened ? (
        <OpenNotebook key={opened.id} opened={opened} open={open} onDelete={remove} />
      ) : (
        <p class="hint">Opening your notebook…</p>
      )}
    </>
  );
}
