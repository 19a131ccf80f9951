import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { type Subject, subjects } from '../../../src/features/subjects.ts';
import { TabLinks } from '../../kit/share/TabLinks.tsx';
import { useFragment } from '../../kit/share/useFragment.ts';
import { useLinked, Withheld } from '../../kit/share/useLinked.ts';
import { deskOf } from '../subjects/desks.ts';
import { Desk } from './Desk.tsx';
import type { Result } from './useCheck.ts';
import './check.css';

const tabs = subjects.map((id) => ({ id, tab: deskOf(id).tab }));

/** Each subject's desk, one at a time. The address names the one that shows: /check/#queens. */
export function Desks({ openings }: { openings: Record<Subject, Result> }): JSX.Element {
  const [current, setCurrent] = useLinked('kind', subjects[0], v.picklist(subjects));

  const follow = (): void => setCurrent((now) => subjects.find((subject) => location.hash === `#${subject}`) ?? now);
  useFragment(follow);
  // The address outranks the tab that was open at an earlier visit.
  useEffect(() => {
    addEventListener('restored', follow);
    return () => removeEventListener('restored', follow);
  }, []);

  return (
    <>
      <TabLinks class="kinds" label="What to check" tabs={tabs} current={current} onChoose={setCurrent} />
      {subjects.map((subject) => (
        <div key={subject} hidden={subject !== current}>
          <Withheld when={subject !== current}>
            <Desk subject={subject} opening={openings[subject]} />
          </Withheld>
        </div>
      ))}
    </>
  );
}
