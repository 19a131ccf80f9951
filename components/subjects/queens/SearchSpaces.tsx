import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { range } from '../../../src/core/math/range.ts';
import { sum } from '../../../src/core/math/sum.ts';
import { numeral } from '../../../src/core/words/phrases.ts';
import { nodesByDepth } from '../../../src/subjects/queens/math/nodesByDepth.ts';
import { searchSpaces } from '../../../src/subjects/queens/math/searchSpaces.ts';
import { spaceNames } from '../../../src/subjects/queens/words/search.ts';
import type { Tone } from '../../kit/board/tone.ts';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { sizeField } from './sizeField.ts';
import './spaces.css';

const field = sizeField(4, 12);

/** One scale serves every n, so that the bars are seen to grow. */
const decades = 18;

const tones: Record<string, Tone> = { nodes: 'current', solutions: 'holds' };

/** How many boards each kind of search examines, on a logarithmic scale. */
export function SearchSpaces({ input }: { input: number }): JSX.Element {
  const entry = useEntry(field, input);
  const n = entry.value;
  const sizes = useMemo(() => {
    const perDepth = nodesByDepth(n);
    return { ...searchSpaces(n), nodes: sum(perDepth), solutions: perDepth[n] };
  }, [n]);
  const share = (exponent: number): string => `${((100 * exponent) / decades).toFixed(2)}%`;

  return (
    <div class="stack">
      <Entry entry={entry} />
      <div class="spaces" style={{ '--decades': decades }}>
        <dl aria-live="polite" aria-atomic="true">
          {Object.entries(sizes).map(([key, size]) => (
            <div key={key} data-tone={tones[key] ?? 'muted'} style={{ '--share': share(Math.log10(Number(size))) }}>
              <dt>{spaceNames[key as keyof typeof sizes]}</dt>
              <dd>{numeral(size)}</dd>
            </div>
          ))}
        </dl>
        <div class="decades" aria-hidden="true">
          {range(0, decades / 3).map((k) => (
            <span key={k} style={{ left: share(3 * k) }}>
              {k === 0 ? 1 : 10}
              {k > 0 && <sup>{3 * k}</sup>}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
