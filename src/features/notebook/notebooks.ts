import * as v from 'valibot';
import { Archive } from '../../core/storage/Archive.ts';
import type { Format } from '../../core/storage/format.ts';
import { Shelf, type ShelfProblem } from '../../core/storage/Shelf.ts';
import { retryUnsaved } from '../../core/storage/unsaved.ts';
import { seedOf } from '../exercises/spec.ts';
import { type Notebook, notebookSchema, withoutOutputs } from './ipynb/notebook.ts';

const recordSchema = v.object({
  notebook: notebookSchema,
  /** The time of the last change. */
  at: v.number(),
  /** Names the link or the chapter from which it was begun. */
  origin: v.optional(v.string()),
  deleted: v.optional(v.boolean()),
});

export type NotebookRecord = v.InferOutput<typeof recordSchema>;

/** Version 2 may be `deleted`, which an earlier edition would show as if it were not. */
const notebookFormat: Format<NotebookRecord> = {
  name: 'notebook',
  migrations: [(old) => old],
  schema: recordSchema,
};

/** The reader's own notebooks. Call `openNotebooks` first. */
export const notebooks = new Archive(notebookFormat, (record) => ({
  ...record,
  notebook: { ...record.notebook, cells: record.notebook.cells.map(withoutOutputs) },
}));

export const sharedNotebook: Format<Notebook> = { name: 'shared-notebook', schema: notebookSchema };

/** Saves a notebook that comes from elsewhere. If a different one has its id, both are kept. Gives any problem. */
export async function addNotebook(id: string, record: NotebookRecord): Promise<ShelfProblem | undefined> {
  const text = JSON.stringify(record.notebook);
  const isFit = (place: string): boolean => {
    const { data, problem } = notebooks.read(place);
    return data ? JSON.stringify(data.notebook) === text : !problem;
  };
  let place = id;
  while (!isFit(place)) place = `${id}-${seedOf(place + text).toString(36)}`;
  const { problem } = await notebooks.update(place, (old) => ({
    ...(old ?? record),
    deleted: old ? old.deleted && record.deleted : record.deleted,
  }));
  return problem;
}

/** The first edition kept notebooks among the small records. Each leaves there only when it is safe in its new place. */
async function moveIn(): Promise<void> {
  await notebooks.open();
  const former = new Shelf(notebookFormat);
  for (const id of former.ids()) {
    const { data } = former.read(id);
    if (data && !(await addNotebook(id, data))) former.update(id, () => undefined);
  }
  retryUnsaved();
}

let opened: Promise<void> | undefined;

export function openNotebooks(): Promise<void> {
  opened ??= moveIn();
  return opened;
}
