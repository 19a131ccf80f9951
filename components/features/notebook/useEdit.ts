import { useState } from 'preact/hooks';
import type { ShelfProblem } from '../../../src/core/storage/Shelf.ts';
import { edits } from '../../../src/features/notebook/notebookEdits.ts';
import { useShelved } from '../../kit/storage/useShelved.ts';

export type Editing = {
  source: string;
  isEdited: boolean;
  /** Whether the book's version has changed since the reader began. */
  isOutdated: boolean;
  problem?: ShelfProblem;
  change: (source: string) => void;
  revert: () => void;
  /** Present just after a revert. */
  undoRevert?: () => void;
  keepMine: () => void;
};

/** The reader's version of some code from the book, saved as it is typed. */
export function useEdit(id: string, book: string): Editing {
  const { data, problem, update } = useShelved(edits, id);
  const [reverted, setReverted] = useState<typeof data>();
  const source = data?.source ?? book;
  const isEdited = source !== book;
  return {
    source,
    isEdited,
    isOutdated: isEdited && data?.base !== book,
    problem,
    change(typed) {
      setReverted(undefined);
      update((old) => (typed === book ? undefined : { source: typed, base: old?.base ?? book }));
    },
    revert() {
      setReverted(data);
      update(() => undefined);
    },
    undoRevert: reverted && !isEdited ? () => update(() => reverted) : undefined,
    keepMine: () => update((old) => old && { ...old, base: book }),
  };
}
