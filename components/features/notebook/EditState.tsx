import type { JSX } from 'preact';
import type { Token } from '../../../src/core/listing.ts';
import { sayShelfProblem } from '../../../src/core/words/storage.ts';
import { bookChanged } from '../../../src/features/notebook/words/cells.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { Highlighted } from './Highlighted.tsx';
import type { Code, Editing } from './useEdit.ts';

type MarkProps = { editing: Code; onSwitch: () => void };

/** For a cell's bar. One button both reverts and undoes that, so that it keeps the focus. */
export function EditMark({ editing, onSwitch }: MarkProps): JSX.Element | null {
  const { isEdited, revert, undoRevert } = editing;
  const act = isEdited ? revert : undoRevert;
  if (!act) return null;
  return (
    <>
      <span class="edited" hidden={!isEdited}>
        Edited
      </span>
      <Button
        onPress={() => {
          act();
          onSwitch();
        }}
      >
        {isEdited ? 'Revert' : 'Undo revert'}
      </Button>
    </>
  );
}

/** What the reader must know about an edit: that it is not saved, or that the book has moved on. */
export function EditNotices({ editing, book }: { editing: Editing; book: Token[][] }): JSX.Element {
  return (
    <>
      <Trouble>{editing.problem && editing.isEdited && sayShelfProblem(editing.problem)}</Trouble>
      {editing.isOutdated && (
        <div class="outdated">
          <p>{bookChanged}</p>
          <pre class="source">
            <Highlighted lines={book} />
          </pre>
          <Button onPress={editing.keepMine}>Keep mine</Button>
        </div>
      )}
    </>
  );
}
