import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { openFile } from '../../../../src/core/storage/file.ts';
import { type Opened, seal, unseal } from '../../../../src/core/storage/format.ts';
import { sayFormatProblem } from '../../../../src/core/words/storage.ts';
import { type Assignment, assignmentFormat, forStudents } from '../../../../src/features/classroom/assignment.ts';
import { linkEnding, openLink } from '../../../../src/features/classroom/files.ts';
import { loadTasks, type Task } from '../../../../src/features/classroom/questions/task.ts';
import { FileButton } from '../../../kit/controls/FileButton.tsx';
import { Trouble } from '../../../kit/controls/Trouble.tsx';
import { SetHomework } from './SetHomework.tsx';

/** The assignment of the address. One that is too long for a link waits in the tab's history, through a reload. */
function assignmentHere(): Opened<Assignment> | undefined {
  if (/[?&#]s=/.test(location.href)) return openLink(location.search + location.hash);
  return typeof history.state === 'string' ? unseal(assignmentFormat, history.state) : undefined;
}

/** The student's page: it opens the assignment in its address or in a file. */
export function Homework(): JSX.Element {
  const [set, setSet] = useState<{ assignment: Assignment; tasks: Task[] }>();
  const [trouble, setTrouble] = useState<string>();
  const [loading, setLoading] = useState(true);

  async function take(opened: Opened<Assignment> | undefined, subject: string): Promise<void> {
    if (!opened?.ok) return setTrouble(opened && sayFormatProblem(opened.problem, subject, 'an assignment'));
    const assignment = forStudents(opened.data);
    history.replaceState(seal(assignmentFormat, assignment), '', location.pathname + (linkEnding(assignment) ?? ''));
    await loadTasks(assignment).then(
      (tasks) => setSet({ assignment, tasks }),
      ({ message }: Error) => setTrouble(message),
    );
  }
  useEffect(() => {
    function arrive(): void {
      setLoading(true);
      setSet(undefined);
      take(assignmentHere(), 'This link').then(() => setLoading(false));
    }
    // A long link differs from another only in its fragment, and so loads no page.
    const onHash = (): unknown => location.hash.startsWith('#s=') && arrive();
    arrive();
    addEventListener('hashchange', onHash);
    return () => removeEventListener('hashchange', onHash);
  }, []);

  if (loading) return <p class="hint">Loading…</p>;
  if (!set) {
    return (
      <div class="stack">
        <Trouble>{trouble}</Trouble>
        <p>Follow the whole link that your teacher gave you, or open the assignment’s file here.</p>
        <div class="row">
          <FileButton primary onFiles={async ([file]) => take(await openFile(assignmentFormat, file), file.name)}>
            Open an assignment
          </FileButton>
        </div>
      </div>
    );
  }
  return <SetHomework {...set} />;
}
