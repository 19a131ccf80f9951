import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../src/core/math/sum.ts';
import { whole } from '../../../src/core/storage/schemas.ts';
import { numeral } from '../../../src/core/words/phrases.ts';
import { mahonian } from '../../../src/subjects/permutation/math/mahonian.ts';
import { sayBar } from '../../../src/subjects/permutation/words/inversions.ts';
import { Readouts } from '../../kit/board/Readouts.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { numberField } from '../../kit/controls/numberField.ts';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { Histogram } from '../../kit/plot/Histogram.tsx';
import { useLink } from '../../kit/share/useLinked.ts';

const field = numberField({ label: 'Cards', least: 2, most: 12 });

/** All the permutations of n things, sorted into bars by their numbers of inversions. */
export function ByInversions({ input, bar }: { input: number; bar: number }): JSX.Element {
  const entry = useEntry(field, input);
  const n = entry.value;
  const counts = mahonian(n);
  const [wanted, setWanted] = useState(bar);
  const chosen = Math.min(wanted, counts.length - 1);
  useLink('bar', chosen, whole(0, counts.length - 1), setWanted);
  const total = (parity: number): string => numeral(sum(counts.filter((_, k) => k % 2 === parity)));

  return (
    <div class="stack">
      <Entry entry={entry} />
      <Histogram
        label={`The permutations of ${n} things, by their numbers of inversions`}
        xTitle="Inversions"
        yTitle="Permutations"
        counts={counts}
        parity
        chosen={chosen}
        onChoose={setWanted}
      />
      <Readouts
        of={[
          { name: 'Even (solid bars)', value: total(0) },
          { name: 'Odd (hollow bars)', value: total(1) },
        ]}
      />
      <p class="sentence" aria-live="polite">
        {sayBar(n, chosen, counts[chosen], mahonian(n - 1))}
      </p>
    </div>
  );
}
