import type { JSX } from 'preact';
import { compose, inverse, placesOf } from '../../../src/subjects/permutation/math/permutation.ts';
import { sayBothOrders } from '../../../src/subjects/permutation/words/groups.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import type { Tone } from '../../kit/board/tone.ts';
import type { Card } from './Cards.tsx';
import { Entries } from './Entries.tsx';
import { type Factors, useFactors } from './useFactors.tsx';
import { useFollowed } from './useFollowed.ts';
import { Wiring } from './Wiring.tsx';

/** Two shuffles, one under the other, in each of the two orders. */
export function BothOrders({ follow, ...opening }: Factors & { follow: number }): JSX.Element {
  const [p, q, fields] = useFactors(opening);
  const [followed, picking] = useFollowed(p, follow);
  const toneOf = (start: number): Tone | undefined => (start === followed ? 'current' : undefined);
  const card = (text: number): Card => ({ text, tone: toneOf(text), strong: text === followed });
  const stages = [
    { p: q, name: 'q' },
    { p, name: 'p' },
  ];

  return (
    <div class="stack">
      {fields}
      <div class={p.length > 5 ? 'panels' : 'panels short-rows'}>
        {[stages, stages.toReversed()].map(([first, second]) => {
          const product = compose(second.p, first.p);
          return (
            <Panel key={first.name} title={`First ${first.name}, then ${second.name}`} basis={17}>
              <Wiring
                stages={[first, second]}
                height={50 + 6 * p.length}
                above={placesOf(p).map(card)}
                below={inverse(product).map(card)}
                pickAbove={picking}
                toneOf={toneOf}
                size={2.7}
              />
              <p class="one-line short">
                <i>{second.name}</i> ∘ <i>{first.name}</i> = <Entries of={product} lit={picking.chosen} bracketed />
              </p>
            </Panel>
          );
        })}
      </div>
      <p class="sentence" aria-live="polite">
        {sayBothOrders(p, q, followed)}
      </p>
    </div>
  );
}
