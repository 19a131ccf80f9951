import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Assignment } from '../../../src/features/classroom/assignment.ts';
import { commonestSlips, type SlipCount } from '../../../src/features/classroom/commonestSlips.ts';
import { fileName } from '../../../src/features/classroom/files.ts';
import { gradebookCsv } from '../../../src/features/classroom/gradebookCsv.ts';
import type { Gradebook } from '../../../src/features/classroom/markClass.ts';
import { unreadIn } from '../../../src/features/classroom/markClass.ts';
import { normalId } from '../../../src/features/classroom/studentId.ts';
import { sayFirstOf } from '../../../src/features/classroom/words/classList.ts';
import { sayMarked, sayNotice, sayUnread, sayUnreadCount } from '../../../src/features/classroom/words/marking.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { download } from '../../kit/storage/download.ts';
import { MarkedAnswer } from './MarkedAnswer.tsx';
import { MarksTable, type Place } from './MarksTable.tsx';
import { SlipChart } from './SlipChart.tsx';
import { useClassList } from './useClassList.ts';

/** Longer lists of files start folded, so that the marks stay in view. */
const mostUnfolded = 8;

function Roll({ students }: { students: string[] }): JSX.Element | null {
  const onList = useClassList().list?.students.map(({ id }) => id) ?? [];
  if (onList.length === 0) return null;
  function without(ids: string[], others: string[], most: number): string {
    const known = new Set(others.map(normalId));
    const left = ids.filter((id) => !known.has(normalId(id)));
    return sayFirstOf(left, most) || 'nobody';
  }
  return (
    <p class="roll">
      <b>On the class list, with no hand-in:</b> {without(onList, students, 60)}.<br />
      <b>Handed in, and not on the list:</b> {without(students, onList, 12)}.
    </p>
  );
}

export function Results({ assignment, gradebook }: { assignment: Assignment; gradebook: Gradebook }): JSX.Element {
  const { rows, notices } = gradebook;
  const slips = useMemo(() => commonestSlips(rows), [rows]);
  const unread = useMemo(() => unreadIn(rows), [rows]);
  const [slip, setSlip] = useState<SlipCount>();
  const [search, setSearch] = useState('');
  const [place, setPlace] = useState<Place | undefined>(rows[0] && { row: rows[0], question: 0 });
  const madeBy = (made?: SlipCount) =>
    rows.filter(({ marks }) => !made || marks[made.question].slips.some(({ id }) => id === made.slip.id));
  const shown = madeBy(slip).filter(({ student }) => normalId(student).includes(normalId(search)));

  function choose(chosen?: SlipCount): void {
    setSlip(chosen);
    if (chosen) setPlace({ row: madeBy(chosen)[0], question: chosen.question });
  }
  function show(chosen: Place): void {
    setPlace(chosen);
    document.getElementById('marked-answer')?.scrollIntoView({ block: 'start' });
  }

  const save = (): void => download(fileName([assignment.title], 'marks.csv'), 'text/csv', gradebookCsv(gradebook));

  return (
    <>
      <div class="row">
        <p class="task-title" role="status">
          <b>{sayMarked(rows.length, notices)}</b>
        </p>
        <Button primary onPress={rows.length > 0 && save}>
          Download CSV
        </Button>
      </div>
      {notices.length > 0 && (
        <details class="notices" open={notices.length <= mostUnfolded}>
          <summary>Files to look at ({notices.length})</summary>
          <ul>
            {notices.map((notice, index) => (
              <li key={index}>
                <b>{notice.file}</b> {sayNotice(notice)}
              </li>
            ))}
          </ul>
        </details>
      )}
      {unread.length > 0 && (
        <details class="notices unread" open={unread.length <= mostUnfolded}>
          <summary>{sayUnreadCount(unread.length)}</summary>
          <ul>
            {unread.map((one, index) => (
              <li key={index}>
                <Button onPress={() => show(one)}>
                  {one.row.student}, question {one.question + 1}
                </Button>{' '}
                {sayUnread(one)}
              </li>
            ))}
          </ul>
        </details>
      )}
      {place && (
        <>
          <Roll students={rows.map(({ student }) => student)} />
          {slips.length > 0 && <SlipChart slips={slips} students={rows.length} chosen={slip} onChoose={choose} />}
          <div class="row">
            <p class="eyebrow task-title">{slip ? `Q${slip.question + 1}: ${slip.slip.name}` : 'Marks'}</p>
            {slip && <Button onPress={() => choose()}>Show everyone</Button>}
            <label>
              Find a student
              <input type="search" value={search} onInput={({ currentTarget }) => setSearch(currentTarget.value)} />
            </label>
          </div>
          <MarksTable gradebook={gradebook} rows={shown} place={place} onPlace={setPlace} />
          <MarkedAnswer assignment={assignment} gradebook={gradebook} place={place} />
        </>
      )}
    </>
  );
}
