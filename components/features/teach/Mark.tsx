import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../src/core/words/phrases.ts';
import { assignmentFormat, totalOf } from '../../../src/features/classroom/assignment.ts';
import { openFile } from '../../../src/features/classroom/files.ts';
import type { Gradebook } from '../../../src/features/classroom/markClass.ts';
import { type MarkingProgress, sayProgress, titleOf } from '../../../src/features/classroom/words/marking.ts';
import { sayWorth } from '../../../src/features/classroom/words/setting.ts';
import type { MarkRequest } from '../../../src/features/classroom/workers/mark.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { FileButton } from '../../kit/controls/FileButton.tsx';
import { JobStatus } from '../../kit/jobs/JobStatus.tsx';
import { useJob } from '../../kit/jobs/useJob.ts';
import { droppedFiles } from './droppedFiles.ts';
import { Results } from './Results.tsx';
import { openAssignment, useAssignment } from './useAssignment.ts';

const spawn = (): Worker =>
  new Worker(new URL('../../../src/features/classroom/workers/mark.ts', import.meta.url), { type: 'module' });

/** Takes hand-ins, a few at a time or all at once, and marks them against the open assignment. */
export function Mark(): JSX.Element {
  const { assignment } = useAssignment();
  const { title, questions } = assignment;
  const [files, setFiles] = useState<File[]>([]);
  const [isOver, setOver] = useState(false);
  const [marked, setMarked] = useState(assignment);
  const job = useJob<MarkRequest, MarkingProgress, Gradebook>(spawn);

  function mark(): void {
    setMarked(assignment);
    if (files.length > 0 && questions.length > 0) job.start({ assignment, files });
    else job.reset();
  }
  useEffect(mark, [files, JSON.stringify(assignment)]);

  async function add(added: File[]): Promise<void> {
    const [own, ...more] = added.filter(({ name }) => /\.assignment\b.*\.json$/i.test(name));
    const opened = own && more.length === 0 ? await openFile(assignmentFormat, own) : undefined;
    // Among hand-ins, an assignment may be one that a student sent by mistake, and must not displace the teacher's.
    if (opened?.ok && (questions.length === 0 || added.length === 1)) openAssignment(opened.data);
    setFiles((old) => [...old, ...added]);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button does the same by keyboard
    <div
      class="stack"
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        if (event.dataTransfer) droppedFiles(event.dataTransfer).then(add);
      }}
    >
      <div class="drop stack" data-over={isOver ? '' : undefined}>
        <p>
          {questions.length > 0 ? (
            <>
              Drop the hand-ins for <b>{titleOf(title)}</b> ({sayWorth(questions.length, totalOf(questions))}) here:
              files, a folder or a ZIP archive.
            </>
          ) : (
            'No assignment is open. Drop its file here with the hand-ins, or open it under “Assign”.'
          )}
        </p>
        <div class="buttons">
          <FileButton primary multiple onFiles={add}>
            Choose hand-ins
          </FileButton>
          {job.state.status === 'stopped' && <Button onPress={mark}>Mark again</Button>}
          {files.length > 0 && <Button onPress={() => setFiles([])}>Clear {counted(files.length, 'file')}</Button>}
        </div>
        <JobStatus
          job={job}
          describe={(now) => (now ? { text: sayProgress(now), fraction: now.done / now.total } : { text: 'Starting' })}
        />
      </div>
      {job.state.status === 'done' && <Results assignment={marked} gradebook={job.state.result} />}
    </div>
  );
}
