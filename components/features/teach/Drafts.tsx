import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Opened } from '../../../src/core/storage/format.ts';
import { sayFormatProblem } from '../../../src/core/words/storage.ts';
import { type Assignment, assignmentFormat } from '../../../src/features/classroom/assignment.ts';
import { openFile, openLink } from '../../../src/features/classroom/files.ts';
import { desk, drafts } from '../../../src/features/classroom/shelves.ts';
import { titleOf } from '../../../src/features/classroom/words/marking.ts';
import { seedBound } from '../../../src/features/exercises/spec.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { FileButton } from '../../kit/controls/FileButton.tsx';
import { randomBelow } from '../../kit/controls/random.ts';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { emptyAssignment, type OpenAssignment, openAssignment } from './useAssignment.ts';

/** Turns to another assignment: a saved one, a new one, or one from a file or a link. */
export function Drafts({ id, assignment, loaded, onDelete }: OpenAssignment & { onDelete: () => void }): JSX.Element {
  const [trouble, setTrouble] = useState<string>();
  const [link, setLink] = useState<string>();
  const ids = loaded ? drafts.ids().sort((a, b) => Number(a) - Number(b)) : [];
  const isBegun = assignment.questions.length > 0;

  function take(opened: Opened<Assignment>, subject: string): void {
    setTrouble(opened.ok ? undefined : sayFormatProblem(opened.problem, subject, 'an assignment'));
    if (!opened.ok) return;
    openAssignment(opened.data);
    setLink(undefined);
  }
  function redraw(): void {
    const questions = assignment.questions.map((assigned) => ({ ...assigned, seed: randomBelow(seedBound) }));
    openAssignment({ ...assignment, title: '', questions });
  }
  function remove(): void {
    if (confirm(`Delete “${titleOf(assignment.title)}”? To mark it later you will need its file or its link.`))
      onDelete();
  }

  return (
    <div class="stack drafts">
      <div class="row">
        {ids.length > 1 && (
          <select
            aria-label="Your assignments"
            value={id}
            onChange={({ currentTarget: { value } }) => desk.update('open', () => value)}
          >
            {ids.map((one) => (
              <option key={one} value={one}>
                {one}. {titleOf(drafts.read(one).data?.title ?? '')}
              </option>
            ))}
          </select>
        )}
        <Button onPress={isBegun && (() => openAssignment(emptyAssignment))}>New</Button>
        <Button onPress={isBegun && redraw}>Copy with new instances</Button>
        <FileButton onFiles={async ([file]) => take(await openFile(assignmentFormat, file), file.name)}>
          Open a file
        </FileButton>
        <Button pressed={link !== undefined} onPress={() => setLink(link === undefined ? '' : undefined)}>
          Open a link
        </Button>
        <Button onPress={ids.includes(id) && remove}>Delete</Button>
      </div>
      {link !== undefined && (
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            take(openLink(link), 'This link');
          }}
        >
          <label class="grow">
            The link that you gave out
            <input value={link} onInput={({ currentTarget }) => setLink(currentTarget.value)} />
          </label>
          <button type="submit" class="button">
            Open
          </button>
        </form>
      )}
      <Trouble>{trouble}</Trouble>
    </div>
  );
}
