import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { type Subject, subjects } from '../../../src/features/subjects.ts';
import { useLinked, Withheld } from '../../kit/share/useLinked.ts';
import { deskOf } from '../subjects/desks.ts';
import { Desk } from './Desk.tsx';
import type { Result } from './useCheck.ts';
import './check.css';

/** Each subject's desk, one at a time. The address names the one that shows: /check/#queens. */
export function Desks({ openings }: { openings: Record<Subject, Result> }): JSX.Element {
  const [current, setCurrent] = useLinked('kind', subjects[0], v.picklist(subjects));

  useEffect(() => {
    const follow = (): void => setCurrent((now) => subjects.find((subject) => location.hash === `#${subject}`) ?? now);
    follow();
    // The address outranks the tab that was open at an earlier visit.
    const listening = new AbortController();
    for (const type of ['hashchange', 'restored']) addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function choose(event: MouseEvent, subject: Subject): void {
    // Following the link would scroll the page.
    event.preventDefault();
    history.replaceState(null, '', `#${subject}`);
    setCurrent(subject);
  }

  return (
    <>
      <nav class="kinds" aria-label="What to check">
        {subjects.map((subject) => (
          <a
            key={subject}
            href={`#${subject}`}
            aria-current={subject === current || undefined}
            onClick={(event) => choose(event, subject)}
          >
            <span id={subject}>{deskOf(subject).tab}</span>
          </a>
        ))}
      </nav>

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
