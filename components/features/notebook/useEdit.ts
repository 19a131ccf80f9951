import type { Deed } from '../../../src/core/storage/History.ts';
import type { ShelfProblem } from '../../../src/core/storage/Shelf.ts';
import { editId, edits } from '../../../src/features/notebook/notebookEdits.ts';
import { useShelved } from '../../kit/storage/useShelved.ts';
import { useTravel, useUndoable } from '../../kit/undo/useUndoable.ts';

export type Code = {
  source: string;
  isEdited: boolean;
  change: (source: string) => void;
  revert: () => void;
  /** Present just after a revert. */
  undoRevert: (() => void) | false;
};

/** `isOutdated`: the book's version has changed since the reader began. */
export type Editing = Code & { isOutdated: boolean; problem?: ShelfProblem; keepMine: () => void };

type Place = { get: () => string; put: (source: string) => void };

/** Code that begins as the book's, wherever it is kept. Each change is in the page's history. */
export function useCode(scope: string, book: string, { get, put }: Place, source: string): Code {
  const undoably = useUndoable(scope, { get, set: (_, text) => put(text as string) });
  const { last, undo } = useTravel(scope);
  const write = (text: string, deed: Deed): void => undoably('source', () => put(text), deed);
  return {
    source,
    isEdited: source !== book,
    change: (typed) => write(typed, 'typing'),
    revert: () => write(book, 'revert'),
    undoRevert: last?.deed === 'revert' && undo,
  };
}

/** The reader's version of some code from the book, saved as it is typed. */
export function useEdit(page: string, id: string, book: string): Editing {
  const { data, problem, update } = useShelved(edits, editId(page, id));
  const put = (typed: string): void =>
    update((old) => (typed === book ? undefined : { source: typed, base: old?.base ?? book }));
  const code = useCode(
    id,
    book,
    { get: () => edits.read(editId(page, id)).data?.source ?? book, put },
    data?.source ?? book,
  );
  return {
    ...code,
    isOutdated: code.isEdited && data?.base !== book,
    problem,
    keepMine: () => update((old) => old && { ...old, base: book }),
  };
}
