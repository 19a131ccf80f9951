import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Kind } from '../../../src/core/exercise/kind.ts';
import { counted } from '../../../src/core/words/phrases.ts';
import { sayShelfProblem } from '../../../src/core/words/storage.ts';
import { type Assignment, specFor } from '../../../src/features/classroom/assignment.ts';
import { fileName, writeFile } from '../../../src/features/classroom/files.ts';
import { handInFormat, makeHandIn } from '../../../src/features/classroom/handIn.ts';
import { homework, homeworkId } from '../../../src/features/classroom/shelves.ts';
import { sayAnswered, sayDownloaded, sayIllegible } from '../../../src/features/classroom/words/setting.ts';
import { pose } from '../../../src/features/exercises/pose.ts';
import type { Work } from '../../../src/features/exercises/progress.ts';
import { keyOf } from '../../../src/features/exercises/spec.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { download } from '../../kit/storage/download.ts';
import { ExerciseView } from '../exercise/ExerciseView.tsx';

type Props = { assignment: Assignment; kinds: Kind<unknown>[]; student: string; onLeave: (kept?: string) => void };

const unbegun: Work = { answer: '' };

/** One student's questions, saved as they are answered, and their hand-in. */
export function Worksheet({ assignment, kinds, student, onLeave }: Props): JSX.Element {
  const { questions, allow } = assignment;
  const ids = questions.map((assigned) => homeworkId(assigned, student));
  const readAll = () => ids.map((id) => homework.read(id));
  const [records, setRecords] = useState(readAll);
  const [handed, setHanded] = useState<string>();
  const problems = useMemo(
    () => questions.map((assigned, index) => pose(kinds[index], specFor(assigned, student))),
    [],
  );
  const greeting = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    greeting.current?.focus({ preventScroll: true });
    return homework.watch(() => setRecords(readAll()));
  }, []);

  const answers = records.map(({ data }) => data?.work.answer ?? '');
  const blank = answers.flatMap((answer, index) => (answer.trim() ? [] : [index + 1]));
  const illegible = answers.flatMap((answer, index) =>
    answer.trim() && problems[index].read(answer).obstacle ? [index + 1] : [],
  );
  const problem = records.find((record) => record.problem)?.problem;
  const file = fileName([assignment.title, student], 'hand-in.json');

  function handIn(): void {
    download(file, 'application/json', writeFile(handInFormat, makeHandIn(assignment, student, answers, new Date())));
    setHanded(JSON.stringify(answers));
  }
  function erase(): void {
    if (!confirm(`Erase the answers of ${student} from this computer? A downloaded hand-in still holds them.`)) return;
    for (const id of ids) homework.update(id, () => undefined);
    onLeave();
  }

  return (
    <>
      <div class="row">
        <p class="task-title" tabIndex={-1} ref={greeting}>
          Questions for <b>{student}</b>
        </p>
        <Button onPress={() => onLeave(student)}>Change name or ID</Button>
      </div>
      <Trouble>{problem && `${sayShelfProblem(problem)} Download your hand-in before you leave.`}</Trouble>
      {questions.map((assigned, index) => {
        const spec = specFor(assigned, student);
        const id = `question-${index + 1}`;
        return (
          <section key={id} class="set-question stack" aria-label={`Question ${index + 1}`} data-instance={keyOf(spec)}>
            <h3>
              <span>
                <b>{index + 1}.</b> {kinds[index].title}
              </span>
              <span class="hint">{counted(assigned.points, 'point')}</span>
            </h3>
            <ExerciseView
              id={id}
              spec={spec}
              allow={allow}
              work={records[index].data?.work ?? unbegun}
              onChange={(change) =>
                homework.update(ids[index], (old) => ({ student, work: change(old?.work ?? unbegun) }))
              }
            />
          </section>
        );
      })}
      <section class="set-question stack" aria-label="Hand in">
        <h3>Hand in</h3>
        <p>{sayAnswered(blank, questions.length)} If you hand in more than once, your latest file counts.</p>
        <Trouble>{illegible.length > 0 && sayIllegible(illegible)}</Trouble>
        <div class="row">
          <Button primary onPress={handIn}>
            Download my hand-in
          </Button>
          <Button onPress={erase}>Erase my work from this computer</Button>
        </div>
        <p role="status">{handed && sayDownloaded(file, handed !== JSON.stringify(answers))}</p>
      </section>
    </>
  );
}
