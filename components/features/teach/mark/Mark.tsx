import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { openFile } from '../../../../src/core/storage/file.ts';
import { counted } from '../../../../src/core/words/phrases.ts';
import { sayShelfProblem } from '../../../../src/core/words/storage.ts';
import { hasSameQuestions, isForStudents } from '../../../../src/features/classroom/assignment.ts';
import { eraseMarking, moveMarking } from '../../../../src/features/classroom/marking/archives.ts';
import { type Brought, entriesFor } from '../../../../src/features/classroom/marking/readFiles.ts';
import { markingFormat } from '../../../../src/features/classroom/marking/saved.ts';
import {
  assignmentDropped,
  sayErasing,
  sayTakingMarking,
  titleOf,
} from '../../../../src/features/classroom/words/marking.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { FileButton } from '../../../kit/controls/FileButton.tsx';
import { Trouble } from '../../../kit/controls/Trouble.tsx';
import { forget } from '../../../kit/undo/pageHistory.ts';
import { UndoButtons } from '../../../kit/undo/UndoButtons.tsx';
import { DropZone } from '../DropZone.tsx';
import { type OpenAssignment, openAssignment, openMarking } from '../useAssignment.ts';
import { ClassJobStatus, useClassJob } from '../useClassJob.tsx';
import { markingScope, type OpenMarking } from '../useMarking.ts';
import { Results } from './Results.tsx';

type Props = { open: OpenAssignment; marking: OpenMarking };

/** Takes hand-ins, a few at a time or all at once, and marks them against the open assignment. */
export function Mark({ open: { id, assignment }, marking }: Props): JSX.Element {
  const { title, questions } = assignment;
  const { pile, gradebook, problem } = marking;
  const [said, setSaid] = useState<string>();
  // Hand-ins that came before their assignment.
  const [early, setEarly] = useState<Brought['entries']>([]);
  const reading = useClassJob('readFiles');

  async function add(files: File[]): Promise<void> {
    setSaid(undefined);
    const saved = files.length === 1 ? await openFile(markingFormat, files[0]) : undefined;
    if (!saved?.ok) reading.start(files);
    else if (confirm(sayTakingMarking(files[0].name))) setSaid(openMarking(saved.data));
  }

  function take(brought: Brought): void {
    const { entries, assignments } = brought;
    // Among hand-ins, an assignment may be one that a student sent by mistake, and must not displace the teacher's.
    const isWanted = assignments.length === 1 && (questions.length === 0 || entries.length === 0);
    const against = isWanted ? assignments[0].assignment : assignment;
    if (against.questions.length === 0) {
      setEarly([...early, ...entries]);
      return;
    }
    const isSameWeek = isWanted && hasSameQuestions(against, assignment);
    if (isSameWeek && isForStudents(against) && !isForStudents(assignment)) {
      setSaid(assignmentDropped.kept);
      return;
    }
    const to = isWanted ? openAssignment(against) : id;
    // The teacher's own file takes over from the students' copy, with all that was marked by it.
    if (to !== id && isSameWeek && pile.length > 0) {
      moveMarking(id, to);
      forget(markingScope);
      setSaid(assignmentDropped.moved);
    }
    const added = entriesFor(against, brought);
    const known = added.length - (added.length > 0 ? marking.add(to, added) : 0);
    if (known > 0) setSaid(`${counted(known, 'file was', 'files were')} here already.`);
  }
  useEffect(() => {
    if (reading.state.status === 'done') take(reading.state.result);
  }, [reading.state]);
  useEffect(() => {
    if (early.length === 0 || questions.length === 0) return;
    marking.add(id, early);
    setEarly([]);
  }, [id, questions.length]);

  function erase(): void {
    if (!confirm(sayErasing(titleOf(title)))) return;
    eraseMarking(id);
    forget(markingScope);
  }

  return (
    <DropZone
      isBegun={pile.length > 0}
      onFiles={add}
      invitation={
        <>
          <p>
            {questions.length > 0 ? (
              <>
                Drop {pile.length > 0 ? 'more' : 'the'} hand-ins for <b>{titleOf(title)}</b> here: files, a folder or a
                ZIP archive. A colleague’s saved marking can be dropped too.
              </>
            ) : (
              `No assignment is open. Drop its file here ${early.length > 0 ? `too: ${counted(early.length, 'file is', 'files are')} waiting for it` : 'with the hand-ins'}.`
            )}
          </p>
          <div class="buttons">
            <FileButton primary={pile.length === 0} multiple onFiles={add}>
              Choose hand-ins
            </FileButton>
            {pile.length > 0 && <UndoButtons scope={markingScope} />}
          </div>
          <ClassJobStatus job={reading} />
          <ClassJobStatus job={marking.job} again="Mark again" />
          <p role="status">{said}</p>
        </>
      }
    >
      <Trouble>{problem && pile.length > 0 && `${sayShelfProblem(problem)} Save the marking as a file.`}</Trouble>
      {gradebook && <Results key={marking.id} marking={marking} gradebook={gradebook} />}
      {pile.length > 0 && (
        <div class="row">
          <Button onPress={erase}>Erase these hand-ins and marks from this computer</Button>
        </div>
      )}
    </DropZone>
  );
}
