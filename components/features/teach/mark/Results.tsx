import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fileName, writeFile } from '../../../../src/core/storage/file.ts';
import { counted } from '../../../../src/core/words/phrases.ts';
import {
  allSlipsOf,
  commonestSlips,
  type SlipCount,
} from '../../../../src/features/classroom/marking/commonestSlips.ts';
import { type Answered, answersWhere, isQueued } from '../../../../src/features/classroom/marking/decided.ts';
import type { Gradebook } from '../../../../src/features/classroom/marking/markClass.ts';
import { markingFormat } from '../../../../src/features/classroom/marking/saved.ts';
import { normalId } from '../../../../src/features/classroom/studentId.ts';
import { sayKeyless, sayMarked, sayWhoseClock } from '../../../../src/features/classroom/words/marking.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { Trouble } from '../../../kit/controls/Trouble.tsx';
import { download } from '../../../kit/storage/download.ts';
import type { OpenMarking } from '../useMarking.ts';
import { ClassRoll } from './ClassRoll.tsx';
import { MarkedAnswer } from './MarkedAnswer.tsx';
import { MarksTable } from './MarksTable.tsx';
import { Notices } from './Notices.tsx';
import { Programs } from './Programs.tsx';
import { SlipChart } from './SlipChart.tsx';

/** `visit` counts the times that the teacher was brought here to mark, and is 0 if they only look. */
type Place = { student: string; question: number; visit: number };

export function Results({ marking, gradebook }: { marking: OpenMarking; gradebook: Gradebook }): JSX.Element {
  const { assignment, pile, decisions } = marking;
  const { rows, notices, questions } = gradebook;
  const slips = useMemo(() => commonestSlips(rows), [rows]);
  const queue = useMemo(() => answersWhere(gradebook, isQueued), [gradebook]);
  const [slip, setSlip] = useState<SlipCount>();
  const [search, setSearch] = useState('');
  const [place, setPlace] = useState<Place>({ student: '', question: 0, visit: 0 });
  const madeBy = (made?: SlipCount) =>
    rows.filter(({ marks }) => !made || allSlipsOf(marks[made.question]).some(({ id }) => id === made.slip.id));
  const shown = madeBy(slip).filter(({ student, typed }) => normalId(`${student} ${typed}`).includes(normalId(search)));
  const row = rows.find(({ student }) => student === place.student) ?? rows[0];
  const { question } = place;

  const look = (student: string, at: number): void => setPlace({ student, question: at, visit: 0 });
  const visit = (to?: Omit<Answered, 'mark'>): (() => void) | false =>
    to !== undefined && (() => setPlace({ student: to.row.student, question: to.question, visit: place.visit + 1 }));
  function choose(chosen?: SlipCount): void {
    setSlip(chosen);
    if (chosen) look(madeBy(chosen)[0].student, chosen.question);
  }
  const beside = (by: number): (() => void) | false => {
    const other = shown[shown.indexOf(row) + by];
    return visit(other && { row: other, question });
  };
  // The queue finishes one question before it begins another.
  const others = queue.filter((one) => one.row !== row || one.question !== question);
  const here = others.filter((one) => one.question === question);
  const next =
    here.find((one) => rows.indexOf(one.row) > rows.indexOf(row)) ??
    others.find((one) => one.question >= question) ??
    others[0];
  const numbersOf = (some: Answered[]): number[] => [...new Set(some.map((one) => one.question + 1))];
  const keyless = numbersOf(queue.filter(({ mark }) => mark.waits === 'key'));
  const isPartly = rows.some(({ marks }) => marks.some(({ waits }) => waits));
  const late = rows.filter((one) => one.late).length;
  const save = (): void =>
    download(
      fileName([assignment.title], 'marking.json'),
      'application/json',
      writeFile(markingFormat, { assignment, pile, decisions }),
    );

  return (
    <>
      <div class="row">
        <p class="task-title" role="status">
          <b>{sayMarked(rows.length, notices, isPartly)}</b>
        </p>
        <Button onPress={save}>Save the marking as a file</Button>
        <a class="button" href="#return">
          Next: return the marks
        </a>
      </div>
      {notices.length > 0 && (
        <Notices notices={notices} onRemove={marking.remove} onPart={(claim) => marking.settle(claim, null)} />
      )}
      <Trouble>{keyless.length > 0 && sayKeyless(keyless)}</Trouble>
      <Programs marking={marking} gradebook={gradebook} />
      {queue.length > 0 && (
        <div class="row to-do queue" data-waiting>
          <p class="grow">
            <b>{counted(queue.length, 'answer waits', 'answers wait')} for you.</b>
          </p>
          {numbersOf(queue).map((number) => {
            const some = queue.filter((one) => one.question === number - 1);
            return (
              <Button key={number} primary onPress={visit(some[0])}>
                Mark question {number} ({some.length})
              </Button>
            );
          })}
        </div>
      )}
      {late > 0 && (
        <p class="hint">
          <b>{counted(late, 'hand-in is', 'hand-ins are')} late.</b> {sayWhoseClock()}
        </p>
      )}
      {row && questions[question] && (
        <>
          <ClassRoll rows={rows} onSettle={marking.settle} />
          {slips.length > 0 && <SlipChart slips={slips} students={rows.length} chosen={slip} onChoose={choose} />}
          <div class="row">
            <p class="eyebrow task-title">{slip ? `Q${slip.question + 1}: ${slip.slip.name}` : 'Marks'}</p>
            {slip && <Button onPress={() => choose()}>Show everyone</Button>}
            <label>
              Find a student
              <input type="search" value={search} onInput={({ currentTarget }) => setSearch(currentTarget.value)} />
            </label>
          </div>
          <MarksTable gradebook={gradebook} rows={shown} place={{ row, question }} onPlace={look} />
          <MarkedAnswer
            marking={marking}
            gradebook={gradebook}
            row={row}
            question={question}
            visit={place.visit}
            moves={{ waiting: others.length, next: visit(next), before: beside(-1), after: beside(1) }}
          />
        </>
      )}
    </>
  );
}
