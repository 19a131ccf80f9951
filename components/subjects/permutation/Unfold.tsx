import type { JSX } from 'preact';
import { finish } from '../../../src/core/math/steps.ts';
import { countInversions, sign } from '../../../src/subjects/permutation/math/countInversions.ts';
import { fromCycles } from '../../../src/subjects/permutation/math/cycles.ts';
import { firstPlace, inverse } from '../../../src/subjects/permutation/math/permutation.ts';
import { type UnfoldStep, unfold } from '../../../src/subjects/permutation/math/unfold.steps.ts';
import listing from '../../../src/subjects/permutation/math/unfold.steps.ts?listing';
import { sayUnfoldStep } from '../../../src/subjects/permutation/words/cycles.ts';
import { sayCycles } from '../../../src/subjects/permutation/words/notation.ts';
import { Readouts } from '../../kit/board/Readouts.tsx';
import type { Tone } from '../../kit/board/tone.ts';
import { type Animation, type Opening, Player, type Scene } from '../../kit/player/Player.tsx';
import { permutationField } from './permutationField.ts';
import { Wiring } from './Wiring.tsx';

function View({ input: p, state: exchanges, step }: Scene<number[], UnfoldStep, number>): JSX.Element {
  const productOf = (factors: number[][]): number[] => fromCycles(factors, firstPlace(p), Math.max(...p));
  const factors = finish(unfold(p));
  const made = factors.slice(factors.length - exchanges);
  const stages = factors
    .toReversed()
    .map((pair, index) => ({ p: productOf([pair]), name: sayCycles([pair]), faint: index >= exchanges }));
  const delivered = step?.label === 'exchange' ? step.cycle[step.k - 1] : undefined;
  const toneOf = (start: number): Tone | undefined => (start === delivered ? 'current' : undefined);
  const product = productOf(made);

  return (
    <div class="stack">
      <Wiring
        stages={stages.length > 0 ? stages : [{ p }]}
        height={stages.length > 4 ? 38 : 48}
        joined
        straight
        below={inverse(product).map((text) => ({ text, tone: toneOf(text), strong: text === delivered }))}
        toneOf={toneOf}
      />
      <p class="one-line short">{sayCycles(made)}</p>
      <Readouts
        of={[
          { name: 'Transpositions', value: exchanges },
          { name: 'Inversions', value: countInversions(product) },
          { name: 'Sign', value: sign(product) === 1 ? '+1' : '−1' },
        ]}
      />
    </div>
  );
}

const animation: Animation<number[], UnfoldStep, number> = {
  field: permutationField({ label: 'p', most: 8, fromOne: true }),
  run: unfold,
  listing,
  start: () => 0,
  apply: (exchanges, { label }) => exchanges + Number(label === 'exchange'),
  View,
  say: ({ input, state, step }) => sayUnfoldStep(step, input, state),
};

export function Unfold(opening: Opening): JSX.Element {
  return <Player animation={animation} {...opening} />;
}
