import type { JSX } from 'preact';
import { counted } from '../../../../src/core/words/phrases.ts';
import { type Notebook, titleOf } from '../../../../src/features/notebook/ipynb/notebook.ts';
import { notebooks } from '../../../../src/features/notebook/notebooks.ts';
import { untitled } from '../../../../src/features/notebook/words/files.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { forget } from '../../../kit/undo/pageHistory.ts';
import { notebookScope } from './editable.ts';
import { type Opened, storedNotebooks } from './openAddress.ts';

const nameOf = (notebook: Notebook): string => titleOf(notebook) || untitled;

/** The notebooks that are not open: any copy of this one that was changed before, the rest, and the deleted. */
export function OtherNotebooks({
  opened,
  onRestore,
}: {
  opened: Opened;
  onRestore: (id: string) => void;
}): JSX.Element {
  const all = storedNotebooks().filter(({ id, deleted }) => deleted || id !== opened.id);
  const [others, deleted] = [false, true].map((isDeleted) => all.filter((one) => Boolean(one.deleted) === isDeleted));
  const isDraft = !notebooks.read(opened.id).data;
  const copy = isDraft && opened.origin !== undefined && others.find(({ origin }) => origin === opened.origin);

  function erase(): void {
    if (!confirm(`Erase ${counted(deleted.length, 'deleted notebook')} from this computer? This cannot be undone.`))
      return;
    for (const { id } of deleted) void notebooks.update(id, () => undefined);
    forget(notebookScope);
  }

  return (
    <>
      {copy && (
        <p class="own-copy" role="status">
          You have changed a copy of this before. <a href={`#id=${copy.id}`}>Open your copy</a>, or go on with this
          fresh one.
        </p>
      )}
      {others.length > 0 && (
        <details class="hint">
          <summary>Your other notebooks ({others.length})</summary>
          <ul>
            {others.map(({ id, notebook }) => (
              <li key={id}>
                <a href={`#id=${id}`}>{nameOf(notebook)}</a>
              </li>
            ))}
          </ul>
        </details>
      )}
      {deleted.length > 0 && (
        // What has only just been deleted is in view.
        <details class="hint deleted-notebooks" open={deleted[0].at > performance.timeOrigin}>
          <summary>Deleted notebooks ({deleted.length})</summary>
          <ul>
            {deleted.map(({ id, notebook }) => (
              <li key={id}>
                {nameOf(notebook)} <Button onPress={() => onRestore(id)}>Bring it back</Button>
              </li>
            ))}
          </ul>
          <Button onPress={erase}>Erase them from this computer</Button>
        </details>
      )}
    </>
  );
}
