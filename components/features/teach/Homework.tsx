import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Kind } from '../../../src/core/exercise/kind.ts';
import type { Opened } from '../../../src/core/storage/format.ts';
import { pack } from '../../../src/core/storage/link.ts';
import { sayFormatProblem } from '../../../src/core/words/storage.ts';
import { type Assignment, assignmentFormat, totalOf } from '../../../src/features/classroom/assignment.ts';
import { openFile, openLink } from '../../../src/features/classroom/files.ts';
import { loadKinds } from '../../../src/features/classroom/loadKinds.ts';
import { seats } from '../../../src/features/classroom/shelves.ts';
import { titleOf } from '../../../src/features/classroom/words/marking.ts';
import { sayWorth } from '../../../src/features/classroom/words/setting.ts';
import { FileButton } from '../../kit/controls/FileButton.tsx';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { useShelved } from '../../kit/storage/useShelved.ts';
import { SignIn } from './SignIn.tsx';
import { Worksheet } from './Worksheet.tsx';

/** The student's page: it opens the assignment in its address, asks who is there, and sets their questions. */
export function Homework(): JSX.Element {
  const [set, setSet] = useState<{ assignment: Assignment; kinds: Kind<unknown>[] }>();
  const [trouble, setTrouble] = useState<string>();
  const [loading, setLoading] = useState(true);
  const seat = useShelved(seats, 'here');
  const [previous, setPrevious] = useState<string>();

  async function take(opened: Opened<Assignment>, subject: string): Promise<void> {
    if (!opened.ok) return setTrouble(sayFormatProblem(opened.problem, subject, 'an assignment'));
    history.replaceState(null, '', `?s=${pack(assignmentFormat, opened.data)}`);
    await loadKinds(opened.data).then(
      (kinds) => setSet({ assignment: opened.data, kinds }),
      ({ message }: Error) => setTrouble(message),
    );
  }
  useEffect(() => {
    if (!new URLSearchParams(location.search).has('s')) setLoading(false);
    else take(openLink(location.search), 'This link').then(() => setLoading(false));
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

  const { assignment, kinds } = set;
  function leave(student?: string): void {
    setPrevious(student);
    seat.update(() => undefined);
  }
  return (
    <div class="stack">
      <header>
        <h2 class="homework-title">{titleOf(assignment.title)}</h2>
        <p class="hint">{sayWorth(assignment.questions.length, totalOf(assignment.questions))}</p>
      </header>
      {seat.data ? (
        <Worksheet key={seat.data} assignment={assignment} kinds={kinds} student={seat.data} onLeave={leave} />
      ) : (
        <SignIn assignment={assignment} previous={previous} onStudent={(student) => seat.update(() => student)} />
      )}
    </div>
  );
}
