import * as v from 'valibot';
import type { Format } from '../../core/storage/format.ts';
import { Shelf } from '../../core/storage/Shelf.ts';
import { type Notebook, notebookSchema } from './ipynb/notebook.ts';

/** The reader's own notebooks. `at` is the time of the last change. */
export const notebooks = new Shelf<{ notebook: Notebook; at: number }>({
  name: 'notebook',
  schema: v.object({ notebook: notebookSchema, at: v.number() }),
});

export const sharedNotebook: Format<Notebook> = { name: 'shared-notebook', schema: notebookSchema };
