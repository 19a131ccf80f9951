import { unpack } from '../../../../src/core/storage/link.ts';
import { sayFormatProblem, sayShelfProblem } from '../../../../src/core/words/storage.ts';
import { seedOf } from '../../../../src/features/exercises/spec.ts';
import { admit } from '../../../../src/features/notebook/ipynb/file.ts';
import { freshId, type Notebook, notebookLimits } from '../../../../src/features/notebook/ipynb/notebook.ts';
import {
  type NotebookRecord,
  notebooks,
  openNotebooks,
  sharedNotebook,
} from '../../../../src/features/notebook/notebooks.ts';
import {
  chapterMissing,
  notebookDeleted,
  notebookMissing,
  sayRefusal,
} from '../../../../src/features/notebook/words/files.ts';
import { loadPartsOf, pictures, typesetter } from './parts.ts';
import { welcome } from './welcome.ts';

/** `notebook` is how it stood when opened. It is only a draft until storage has a record with this id. */
export type Opened = { id: string; notebook: Notebook; origin?: string; message?: string };

/** The stored notebooks, the most recently changed first. */
export function storedNotebooks(): (NotebookRecord & { id: string })[] {
  const records = notebooks.ids().flatMap((id) => {
    const { data } = notebooks.read(id);
    return data ? [{ id, ...data }] : [];
  });
  return records.sort((a, b) => b.at - a.at);
}

let welcomeId = freshId();

/** The same draft until the reader has made it their own, so that the one in the built page is not drawn again. */
export function firstNotebook(): Opened {
  if (notebooks.read(welcomeId).data) welcomeId = freshId();
  return { id: welcomeId, notebook: welcome };
}

export function latestNotebook(message?: string): Opened {
  return { ...(storedNotebooks().find(({ deleted }) => !deleted) ?? firstNotebook()), message };
}

/** What the address asks for: `#id=…`, `#shared=…` or `#chapter=…`. Failing that the latest notebook, with the cause. */
async function notebookAt(hash: string): Promise<Opened> {
  await openNotebooks();
  const { id, shared, chapter } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (shared !== undefined) {
    const opened = unpack(sharedNotebook, shared);
    if (!opened.ok) return latestNotebook(sayFormatProblem(opened.problem, 'This link', 'a notebook'));
    const admitted = admit(opened.data);
    if (admitted.ok)
      return { id: freshId(), notebook: admitted.notebook, origin: `link ${seedOf(JSON.stringify(opened.data))}` };
    return latestNotebook(sayRefusal('The notebook in this link', admitted, notebookLimits));
  }
  if (chapter !== undefined) {
    // Every chapter has text and pictures, whose scripts need not wait for it.
    void Promise.allSettled([typesetter.load(), pictures.load()]);
    return import('./readersChapter.ts')
      .then(({ readersChapter }) => readersChapter(chapter))
      .then(
        (notebook) => ({ id: freshId(), notebook, origin: chapter }),
        () => latestNotebook(chapterMissing),
      );
  }
  if (id === undefined) return latestNotebook();
  const { data, problem } = notebooks.read(id);
  if (data?.deleted) return latestNotebook(notebookDeleted);
  return data ? { id, notebook: data.notebook } : latestNotebook(problem ? sayShelfProblem(problem) : notebookMissing);
}

/** That notebook, ready to be drawn. */
export async function openAddress(hash: string): Promise<Opened> {
  const opened = await notebookAt(hash);
  await loadPartsOf(opened.notebook);
  return opened;
}
