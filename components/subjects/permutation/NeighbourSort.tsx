import type { JSX } from 'preact';
import { countInversions } from '../../../src/subjects/permutation/math/countInversions.ts';
import { exchangeEntries } from '../../../src/subjects/permutation/math/exchangeEntries.ts';
import { neighbourSort, type SortStep } from '../../../src/subjects/permutation/math/neighbourSort.steps.ts';
import listing from '../../../src/subjects/permutation/math/neighbourSort.steps.ts?listing';
import { firstPlace } from '../../../src/subjects/permutation/math/permutation.ts';
import { saySortStep } from '../../../src/subjects/permutation/words/inversions.ts';
import { Readouts } from '../../kit/board/Readouts.tsx';
import type { Tone } from '../../kit/board/tone.ts';
import { type Animation, type Opening, Player, type Scene } from '../../kit/player/Player.tsx';
import { rowField } from './rowField.ts';
import { Wiring } from './Wiring.tsx';

type State = { row: number[]; swaps: number };

function View({ state: { row, swaps }, step }: Scene<number[], SortStep, State>): JSX.Element {
  function toneAt(index: number): Tone | undefined {
    if (step?.label === 'sorted') return 'holds';
    if (!step || (index !== step.i && index !== step.i + 1)) return undefined;
    return step.label === 'swap' ? 'current' : 'holds';
  }

  return (
    <div class="stack">
      <Wiring
        stages={[{ p: row }]}
        above={row.map((text, index) => ({ text, tone: toneAt(index), strong: toneAt(index) === 'current' }))}
        anchored="below"
        toneOf={(place) => toneAt(place - firstPlace(row))}
        markOf={() => 'dot'}
      />
      <Readouts
        of={[
          { name: 'Swaps made', value: swaps, tone: 'current' },
          { name: 'Inversions left', value: countInversions(row), tone: 'conflict' },
        ]}
      />
    </div>
  );
}

const animation: Animation<number[], SortStep, State> = {
  field: rowField,
  run: neighbourSort,
  listing,
  start: (row) => ({ row, swaps: 0 }),
  apply: (state, step) =>
    step.label === 'swap' ? { row: exchangeEntries(state.row, step.i, step.i + 1), swaps: state.swaps + 1 } : state,
  View,
  say: ({ state, step }) => saySortStep(step, state.row),
  landmarks: [{ name: 'Next swap', test: ({ label }) => label === 'swap' }],
};

export function NeighbourSort(opening: Opening): JSX.Element {
  return <Player animation={animation} {...opening} />;
}
