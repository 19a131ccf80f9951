import type { Deed } from '../../../../src/core/storage/History.ts';
import type { AspectName, AspectValue } from '../../../../src/features/notebook/aspects.ts';
import type { Notebook } from '../../../../src/features/notebook/ipynb/notebook.ts';

/** The open notebook, and the two ways to change it. */
export type Editable = {
  /** The notebook as it is at this instant, which may be later than the last drawing. */
  read: () => Notebook;
  /** For what the reader does, which can be undone. `cell` is the id of the cell that the aspect belongs to. */
  edit: <Name extends AspectName>(aspect: Name, cell: string, value: AspectValue<Name>, deed?: Deed) => void;
  /** For what a run has shown. */
  save: (notebook: Notebook) => void;
};

export const notebookScope = 'notebooks';
