import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { whole } from '../../../src/core/storage/schemas.ts';
import { nodesByDepth } from '../../../src/subjects/queens/math/nodesByDepth.ts';
import { sayLevel } from '../../../src/subjects/queens/words/search.ts';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { Histogram } from '../../kit/plot/Histogram.tsx';
import { useLink } from '../../kit/share/useLinked.ts';
import { sizeField } from './sizeField.ts';

const field = sizeField(4, 12);

/** The number of nodes at each depth of the search tree. It opens on the widest level. */
export function Levels({ input }: { input: number }): JSX.Element {
  const entry = useEntry(field, input);
  const n = entry.value;
  const perDepth = useMemo(() => nodesByDepth(n), [n]);
  const [choice, choose] = useState<{ n: number; depth: number }>();
  const depth = choice?.n === n ? choice.depth : perDepth.indexOf(Math.max(...perDepth));
  const onChoose = (chosen: number): void => choose({ n, depth: chosen });
  useLink('depth', depth, whole(0, n), onChoose);
  return (
    <div class="stack">
      <Entry entry={entry} />
      <Histogram
        label={`Nodes at each depth for ${n} queens: ${perDepth.join(', ')}`}
        xTitle="Depth"
        yTitle="Nodes"
        counts={perDepth}
        chosen={depth}
        onChoose={onChoose}
      />
      <p class="sentence" aria-live="polite">
        {sayLevel(depth, perDepth)}
      </p>
    </div>
  );
}
