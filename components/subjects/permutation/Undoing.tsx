import type { JSX } from 'preact';
import { whole } from '../../../src/core/storage/schemas.ts';
import { inverse } from '../../../src/subjects/permutation/math/permutation.ts';
import { sayInverting } from '../../../src/subjects/permutation/words/groups.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { useLinked } from '../../kit/share/useLinked.ts';
import { permutationField } from './permutationField.ts';
import { TwoLine } from './TwoLine.tsx';
import { useFollowed } from './useFollowed.ts';
import { Wiring } from './Wiring.tsx';

const field = permutationField({ label: 'p', most: 8 });
const actions = ['Exchange the lines', 'Sort the columns', 'Start again'];

/** A shuffle above its mirror image, and the same inverse found in two-line notation. */
export function Undoing({ input, follow }: { input: string; follow: number }): JSX.Element {
  const entry = useEntry(field, input);
  const p = entry.value;
  const [followed, picking] = useFollowed(p, follow);
  const [stage, setStage] = useLinked('stage', 0, whole(0, actions.length - 1));

  return (
    <div class="stack">
      <Entry entry={entry} />
      <div class="panels centred">
        <Panel title="A shuffle and its reflection" basis={18}>
          <Wiring
            stages={[
              { p, name: 'p' },
              { p: inverse(p), name: 'p⁻¹' },
            ]}
            height={110}
            straight
            pickAbove={picking}
            toneOf={(start) => (start === followed ? 'current' : undefined)}
          />
        </Panel>
        <Panel title={stage === 0 ? 'p in two lines' : 'Its inverse in two lines'} basis={15}>
          <div class="stack">
            <TwoLine p={p} lit={followed} flipped={stage > 0} columns={stage === 2 ? inverse(p) : undefined} />
            <div class="buttons">
              <Button onPress={() => setStage((stage + 1) % actions.length)}>{actions[stage]}</Button>
            </div>
          </div>
        </Panel>
      </div>
      <p class="sentence" aria-live="polite">
        {sayInverting(p, followed, stage)}
      </p>
    </div>
  );
}
