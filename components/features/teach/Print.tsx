import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { range } from '../../../src/core/math/range.ts';
import { limits } from '../../../src/features/classroom/limits.ts';
import type { Sheet, SheetOrder } from '../../../src/features/classroom/makeSheets.ts';
import { saySheetCount } from '../../../src/features/classroom/words/classList.ts';
import { sayNoAssignment } from '../../../src/features/classroom/words/setting.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { JobStatus } from '../../kit/jobs/JobStatus.tsx';
import { useJob } from '../../kit/jobs/useJob.ts';
import { ClassListField } from './ClassListField.tsx';
import { showPaper } from './Paper.tsx';
import { useAssignment } from './useAssignment.ts';
import { useClassList } from './useClassList.ts';

const spawn = (): Worker =>
  new Worker(new URL('../../../src/features/classroom/workers/sheets.ts', import.meta.url), { type: 'module' });

/** Makes a worksheet for each student, or the key to them. */
export function Print(): JSX.Element {
  const { assignment } = useAssignment();
  const classList = useClassList();
  const [isCounted, setCounted] = useState(false);
  const [count, setCount] = useState('30');
  const [steps, setSteps] = useState(false);
  const [order, setOrder] = useState<SheetOrder>();
  const job = useJob<SheetOrder, number, Sheet[]>(spawn);

  const numbered = /^\s*\d+\s*$/.test(count) ? range(1, Math.min(Number(count), limits.sheets + 1)) : [];
  const students = isCounted ? numbered.map((number) => ({ id: String(number) })) : (classList.list?.students ?? []);
  const fits = students.length > 0 && students.length <= limits.sheets;
  const make = (solved: boolean) =>
    fits &&
    assignment.questions.length > 0 &&
    ((): void => {
      setOrder({ assignment, students, solved });
      job.start({ assignment, students, solved });
    });
  useEffect(() => {
    if (order && job.state.status === 'done') showPaper({ order, sheets: job.state.result, steps });
  }, [job.state]);

  return (
    <div class="stack">
      <fieldset class="row">
        <legend>One sheet for each of</legend>
        <label class="tick">
          <input type="radio" name="sheets" checked={!isCounted} onChange={() => setCounted(false)} />
          The students on a list
        </label>
        <label class="tick">
          <input type="radio" name="sheets" checked={isCounted} onChange={() => setCounted(true)} />
          The IDs 1, 2, 3, …
        </label>
      </fieldset>
      {isCounted ? (
        <label>
          How many
          <input
            class="short"
            inputMode="numeric"
            value={count}
            onInput={({ currentTarget }) => setCount(currentTarget.value)}
          />
        </label>
      ) : (
        <ClassListField {...classList} />
      )}
      <Trouble>{!fits && (isCounted || students.length > 0) && saySheetCount(limits.sheets)}</Trouble>
      <div class="row">
        <Button primary onPress={make(false)}>
          Make worksheets
        </Button>
        <Button onPress={make(true)}>Make the key</Button>
        <label class="tick">
          <input type="checkbox" checked={steps} onChange={({ currentTarget }) => setSteps(currentTarget.checked)} />
          Worked steps in the key
        </label>
      </div>
      {assignment.questions.length === 0 && <p class="hint">{sayNoAssignment()}</p>}
      <JobStatus
        job={job}
        describe={(done = 0) => ({ text: `Sheet ${done + 1}`, fraction: done / (order?.students.length ?? 1) })}
      />
    </div>
  );
}
