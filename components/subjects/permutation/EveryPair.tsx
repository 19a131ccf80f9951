import type { JSX } from 'preact';
import { everyPair, type PairStep } from '../../../src/subjects/permutation/math/everyPair.steps.ts';
import listing from '../../../src/subjects/permutation/math/everyPair.steps.ts?listing';
import { placesOf } from '../../../src/subjects/permutation/math/permutation.ts';
import { sayPairStep, sayPairsAhead } from '../../../src/subjects/permutation/words/inversions.ts';
import { Readouts } from '../../kit/board/Readouts.tsx';
import type { Tone } from '../../kit/board/tone.ts';
import { type Animation, type Opening, Player, type Scene } from '../../kit/player/Player.tsx';
import { rowField } from './rowField.ts';
import type { Mark } from './Wires.tsx';
import { Wiring } from './Wiring.tsx';

function View({ input: p, state: pairs, step }: Scene<number[], PairStep, number>): JSX.Element {
  function toneOf(place: number): Tone | undefined {
    if (place !== step?.i && place !== step?.j) return undefined;
    return step.label === 'inverted' ? 'conflict' : 'holds';
  }

  function markOf(i: number, j: number): Mark | undefined {
    const lead = step ? step.i - i || step.j - j : -1;
    if (lead < 0) return undefined;
    return lead === 0 ? 'lit' : 'dot';
  }

  const above = placesOf(p).map((place, index) => ({ text: p[index], tone: toneOf(place) }));
  return (
    <div class="stack">
      <Wiring stages={[{ p }]} above={above} toneOf={toneOf} markOf={markOf} />
      <Readouts
        of={[
          { name: 'Pairs seen', value: pairs },
          { name: 'Inversions', value: step?.count ?? 0, tone: 'conflict' },
        ]}
      />
    </div>
  );
}

const animation: Animation<number[], PairStep, number> = {
  field: rowField,
  run: everyPair,
  listing,
  start: () => 0,
  apply: (pairs) => pairs + 1,
  View,
  say: ({ input: p, step, atEnd }) => (step ? sayPairStep(step, p, atEnd) : sayPairsAhead(p.length)),
  landmarks: [{ name: 'Next inversion', test: ({ label }) => label === 'inverted' }],
};

export function EveryPair(opening: Opening): JSX.Element {
  return <Player animation={animation} {...opening} />;
}
