import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Kind, kinds } from '../../../src/core/checker.ts';
import { isOneOf } from '../../kit/share/accept.ts';
import { Linked } from '../../kit/share/Linked.tsx';
import { Desk } from './Desk.tsx';
import { inputs } from './kinds.ts';
import type { Result } from './useCheck.ts';
import './check.css';

/** The four kinds of input, one at a time. The address names the one that shows: /check/#queens. */
export function Desks({ openings }: { openings: Record<Kind, Result> }): JSX.Element {
  const [current, setCurrent] = useState<Kind>('magic');

  useEffect(() => {
    const follow = (): void => setCurrent((now) => kinds.find((kind) => location.hash === `#${kind}`) ?? now);
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  function choose(event: MouseEvent, kind: Kind): void {
    // Following the link would scroll the page.
    event.preventDefault();
    history.replaceState(null, '', `#${kind}`);
    setCurrent(kind);
  }

  return (
    <>
      <nav class="kinds" aria-label="What to check">
        {kinds.map((kind) => (
          <a
            key={kind}
            href={`#${kind}`}
            aria-current={kind === current || undefined}
            onClick={(event) => choose(event, kind)}
          >
            <span id={kind}>{inputs[kind].tab}</span>
          </a>
        ))}
      </nav>
      <Linked name="kind" value={current} accepts={isOneOf(kinds)} onRestore={setCurrent} />

      {kinds.map((kind) => (
        <div key={kind} hidden={kind !== current}>
          <Desk kind={kind} opening={openings[kind]} />
        </div>
      ))}
    </>
  );
}
