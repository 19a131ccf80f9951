import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { longestLink, pack } from '../../../../src/core/storage/link.ts';
import { sayShelfProblem } from '../../../../src/core/words/storage.ts';
import { readIpynb } from '../../../../src/features/notebook/ipynb/file.ts';
import {
  forLink,
  type Notebook,
  newCell,
  newNotebook,
  notebookLimits,
  titleOf,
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
import { GivenLink } from '../../../kit/controls/GivenLink.tsx';
import { Trouble } from '../../../kit/controls/Trouble.tsx';
import { copyText } from '../../../kit/share/copyText.ts';
import { WhereKept } from '../../../kit/storage/WhereKept.tsx';
import { UndoButtons } from '../../../kit/undo/UndoButtons.tsx';
import { downloadNotebook } from './downloadNotebook.ts';
import { type Editable, notebookScope } from './editable.ts';
import { OwnCells } from './OwnCells.tsx';
import type { Opened } from './openAddress.ts';
import { loadPartsOf } from './parts.ts';

type Props = Editable & {
  opened: Opened;
  onBegin: (notebook: Notebook) => void;
  onDelete: () => void;
  /** The other notebooks. */
  children: ComponentChildren;
};

/** One notebook: its title, the buttons that act on the whole of it, and its cells. */
export function OpenNotebook({ opened, onBegin: begin, onDelete, children, ...editable }: Props): JSX.Element {
  const [message, setMessage] = useState<string>();
  const [shared, setShared] = useState<{ href: string; copied: boolean; of: Notebook }>();
  const notebook = editable.read();
  const { data, problem } = notebooks.read(opened.id);
  const link = shared?.of === notebook && shared;

  async function importFile([file]: File[]): Promise<void> {
    const read =
      file.size > notebookLimits.fileBytes ? ({ ok: false, problem: 'large' } as const) : readIpynb(await file.text());
    if (!read.ok) return setMessage(sayRefusal(file.name, read, notebookLimits));
    await loadPartsOf(read.notebook);
    const metadata = { title: file.name.replace(/\.ipynb$/i, ''), ...read.notebook.metadata };
    begin(titleOf(read.notebook) ? read.notebook : { ...read.notebook, metadata });
  }

  function retitle(title: string): void {
    if (title !== titleOf(editable.read())) editable.edit('title', '', title, 'typing');
  }

  // A title or a file that the built page was given. They count before any button that was pressed meanwhile.
  const desk = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [title, file] = desk.current?.querySelectorAll('input') ?? [];
    if (title.dataset.typed !== undefined) retitle(title.value);
    file.dispatchEvent(new Event('change'));
  }, []);

  async function share(): Promise<void> {
    const packed = pack(sharedNotebook, { ...notebook, cells: notebook.cells.map(forLink) });
    if (packed.length > longestLink) return setMessage(linkTooLong);
    setMessage(undefined);
    const href = new URL(`#shared=${packed}`, location.href).href;
    setShared({ href, copied: await copyText(href), of: notebook });
  }

  return (
    <>
      <div ref={desk} class="notebook-desk picture stack not-content">
        <label class="notebook-title">
          Title
          <input
            value={titleOf(notebook)}
            placeholder={untitled}
            data-undoable
            onInput={({ currentTarget }) => retitle(currentTarget.value)}
          />
        </label>
        <div class="buttons">
          <Button onPress={() => begin(newNotebook('', [newCell('code')]))}>New</Button>
          <FileButton accept=".ipynb" onFiles={importFile}>
            Import
          </FileButton>
          <Button onPress={() => downloadNotebook(notebook)}>Download</Button>
          <Button onPress={share}>Share</Button>
          <Button onPress={data !== undefined && onDelete}>Delete</Button>
          <UndoButtons scope={notebookScope} />
        </div>
        {link && <GivenLink {...link} />}
        <Trouble>{message ?? opened.message}</Trouble>
        <p class={problem ? 'hint problem' : 'hint'} role="status">
          {problem ? sayShelfProblem(problem) : data ? saySaved : sayDraft}
        </p>
        <WhereKept />
        {children}
      </div>
      <OwnCells {...editable} unsaved={problem} />
    </>
  );
}
