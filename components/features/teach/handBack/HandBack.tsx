import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fileName } from '../../../../src/core/storage/file.ts';
import { counted } from '../../../../src/core/words/phrases.ts';
import { gradebookCsv } from '../../../../src/features/classroom/marking/csv.ts';
import { answersWhere, isQueued } from '../../../../src/features/classroom/marking/decided.ts';
import type { Row } from '../../../../src/features/classroom/marking/markClass.ts';
import { platformSending } from '../../../../src/features/classroom/platforms/sender.ts';
import { type ClassProgress, sayMeanwhile } from '../../../../src/features/classroom/words/marking.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { Menu } from '../../../kit/controls/Choice.tsx';
import { usePageJob } from '../../../kit/jobs/usePageJob.ts';
import { download } from '../../../kit/storage/download.ts';
import { Tick } from '../fields.tsx';
import { ClassJobStatus, useClassJob } from '../useClassJob.tsx';
import type { OpenMarking } from '../useMarking.ts';
import type { Returned } from './FeedbackSheet.tsx';
import { IntoGradebook } from './IntoGradebook.tsx';

/** The marks as a spreadsheet, and a file of feedback for each student. */
export function HandBack({ marking }: { marking: OpenMarking }): JSX.Element {
  const { assignment, gradebook, isStale } = marking;
  const [allowed, setAllowed] = useState<boolean>();
  const [student, setStudent] = useState<string>();
  const posing = useClassJob('makeSheets');
  const drawing = usePageJob<ClassProgress>();
  const ordered = useRef<{ returned: Omit<Returned, 'sheet'>[]; isOne: boolean }>();

  useEffect(() => {
    if (posing.state.status !== 'done' || !ordered.current) return;
    const [sheets, { returned, isOne }] = [posing.state.result, ordered.current];
    drawing.start(async (report, signal) => {
      const { downloadFeedback } = await import('./feedbackFiles.tsx');
      const all = returned.map((one, index) => ({ ...one, sheet: sheets[index] }));
      await downloadFeedback(all, isOne, report, signal);
    });
  }, [posing.state]);

  if (!gradebook?.rows.length) {
    return (
      <p>
        There is nothing to return yet. <a href="#mark">Mark the hand-ins</a> first.
      </p>
    );
  }
  const { rows, questions } = gradebook;
  const solved = allowed ?? assignment.allow.solution;
  const waiting = answersWhere(gradebook, (mark) => mark.waits || isQueued(mark)).length;
  const unmarked = answersWhere(gradebook, (mark) => mark.waits || mark.unread).length;
  const chosen = rows.find((row) => row.student === student) ?? rows[0];
  const make = (some: Row[], isOne: boolean) => (): void => {
    ordered.current = { returned: some.map((row) => ({ assignment, questions, row })), isOne };
    const students = some.map((row) => ({ id: row.typed }));
    posing.start({ assignment, students, solved, answers: some.map(({ marks }) => marks.map(({ answer }) => answer)) });
  };

  return (
    <div class="stack">
      {waiting > 0 && (
        <p class="to-do" data-waiting>
          <b>
            {counted(waiting, 'answer still waits', 'answers still wait')} under <a href="#mark">Mark</a>.
          </b>{' '}
          {sayMeanwhile(unmarked, waiting - unmarked)}
        </p>
      )}
      <section class="stack">
        <h2>Marks</h2>
        <div class="row">
          <Button
            primary
            onPress={
              !isStale &&
              (() => download(fileName([assignment.title], 'marks.csv'), 'text/csv', gradebookCsv(gradebook)))
            }
          >
            Download CSV
          </Button>
          <p class="hint grow">A row for each of {counted(rows.length, 'student')}, and a column for each question.</p>
        </div>
      </section>
      <section class="stack part">
        <h2>Into your gradebook</h2>
        <IntoGradebook marking={marking} gradebook={gradebook} />
      </section>
      <section class="stack part">
        <h2>Feedback</h2>
        <p class="hint">
          Each student gets one file, which opens in any browser without the book: their questions and answers, what
          went wrong, the marks and your comments.
        </p>
        <Tick checked={solved} onChange={setAllowed}>
          Include the solutions
        </Tick>
        <div class="row">
          <Button primary onPress={!isStale && make(rows, false)}>
            Download all feedback as a ZIP
          </Button>
          {rows.some(({ sender }) => sender && platformSending(sender)?.feedbackFolder) && (
            <p class="hint grow">It is laid out for Moodle’s “Upload multiple feedback files in a zip”.</p>
          )}
        </div>
        <div class="row">
          <label>
            Or only for
            <Menu among={rows.map((row) => row.student)} chosen={chosen.student} onChoose={setStudent} />
          </label>
          <Button onPress={!isStale && make([chosen], true)}>Download this file</Button>
        </div>
        <ClassJobStatus job={posing} />
        <ClassJobStatus job={drawing} />
      </section>
    </div>
  );
}
