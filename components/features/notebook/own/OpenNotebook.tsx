import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import { longestLink, pack } from '../../../../src/core/storage/link.ts';
import { sayShelfProblem } from '../../../../src/core/words/storage.ts';
import { readIpynb } from '../../../../src/features/notebook/ipynb/file.ts';
import {
  freshId,
  type Notebook,
  newCell,
  newNotebook,
  notebookLimits,
  titleOf,
  withoutOutputs,
} from '../../../../src/features/notebook/ipynb/notebook.ts';
import { notebooks, sharedNotebook } from '../../../../src/features/notebook/notebooks.ts';
import {
  linkTooLong,
  sayDraft,
  sayRefusal,
  saySaved,
  untitled,
} from '../../../../src/features/notebook/words/files.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { FileButton } from '../../../kit/controls/FileButton.tsx';
import { Trouble } from '../../../kit/controls/Trouble.tsx';
import { copyText } from '../../../kit/share/copyText.ts';
import { downloadNotebook } from './downloadNotebook.ts';
import { OwnCells } from './OwnCells.tsx';
import { type Opened, storedNotebooks, storeNotebook } from './openAddress.ts';

type Props = { opened: Opened; open: (opened: Opened) => void; onDelete: (gone: Opened) => void };

/** One notebook: its title, the buttons that act on the whole of it, and its cells. */
export function OpenNotebook({ opened, open, onDelete }: Props): JSX.Element {
  const { id } = opened;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [message, setMessage] = useState<string>();
  const [link, setLink] = useState<{ href: string; copied: boolean }>();
  // Read once for each change, by this tab or another, rather than once for each use.
  const held = useMemo(() => ({ ...notebooks.read(id), notebook: opened.notebook, others: storedNotebooks() }), []);
  useLayoutEffect(
    () =>
      notebooks.watch((changed) => {
        if (changed === id) {
          const { data, problem } = notebooks.read(id);
          Object.assign(held, { data, problem, notebook: data?.notebook ?? held.notebook });
          setLink(undefined);
        } else held.others = storedNotebooks();
        redraw();
      }),
    [],
  );
  const { notebook, data, problem } = held;

  function begin(fresh: Notebook): void {
    const freshOne = { id: freshId(), notebook: fresh };
    storeNotebook(freshOne.id, fresh);
    open(freshOne);
  }

  async function importFile([file]: File[]): Promise<void> {
    const read =
      file.size > notebookLimits.bytes ? ({ ok: false, problem: 'large' } as const) : readIpynb(await file.text());
    if (!read.ok) return setMessage(sayRefusal(file.name, read, notebookLimits));
    const metadata = { title: file.name.replace(/\.ipynb$/i, ''), ...read.notebook.metadata };
    begin(titleOf(read.notebook) ? read.notebook : { ...read.notebook, metadata });
  }

  async function share(): Promise<void> {
    const packed = pack(sharedNotebook, { ...notebook, cells: notebook.cells.map(withoutOutputs) });
    if (packed.length > longestLink) return setMessage(linkTooLong);
    setMessage(undefined);
    const href = new URL(`#shared=${packed}`, location.href).href;
    setLink({ href, copied: await copyText(href) });
  }

  const others = held.others.filter((other) => other.id !== id);
  return (
    <>
      <div class="notebook-desk picture stack not-content">
        <label class="notebook-title">
          Title
          <input
            value={titleOf(notebook)}
            placeholder={untitled}
            onInput={({ currentTarget: { value } }) =>
              storeNotebook(id, { ...notebook, metadata: { ...notebook.metadata, title: value } })
            }
          />
        </label>
        <div class="buttons">
          <Button onPress={() => begin(newNotebook('', [newCell('code')]))}>New</Button>
          <FileButton accept=".ipynb" onFiles={importFile}>
            Import
          </FileButton>
          <Button onPress={() => downloadNotebook(notebook)}>Download</Button>
          <Button onPress={share}>Share</Button>
          <Button onPress={data !== undefined && (() => onDelete({ id, notebook }))}>Delete</Button>
        </div>
        {link && (
          <label class="notebook-title hint">
            <span role="status">{link.copied ? 'Link copied' : 'Copy this link'}</span>
            <input readOnly value={link.href} onFocus={({ currentTarget }) => currentTarget.select()} />
          </label>
        )}
        <Trouble>{message ?? opened.message}</Trouble>
        <p class={problem ? 'hint problem' : 'hint'} role="status">
          {problem ? sayShelfProblem(problem) : data ? saySaved : sayDraft}
        </p>
        {others.length > 0 && (
          <details class="hint">
            <summary>Your other notebooks ({others.length})</summary>
            <ul>
              {others.map((other) => (
                <li key={other.id}>
                  <a href={`#id=${other.id}`}>{titleOf(other.notebook) || untitled}</a>
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
      <OwnCells read={() => held.notebook} save={(changed) => storeNotebook(id, changed)} />
    </>
  );
}
