import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Shape } from '../../../src/core/math/grid.ts';
import { limits } from '../../../src/core/math/limits.ts';
import { sayPublished } from '../../../src/subjects/queens/words/counts.ts';
import { Entry } from '../../kit/controls/Entry.tsx';
import { ShapeChoice } from '../../kit/controls/ShapeChoice.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { Catalogue } from './Catalogue.tsx';
import { sizeField } from './sizeField.ts';

/** Counts and lists the solutions of a square board, or of a torus. */
export function CountSquare({ input, torus }: { input: number; torus?: boolean }): JSX.Element {
  const entry = useEntry(sizeField(1, limits.countedQueens, torus ? undefined : sayPublished), input);
  const n = entry.value;
  return (
    <div class="stack">
      <Entry entry={entry} />
      <Catalogue key={n} board={{ rows: n, columns: n, torus }} />
    </div>
  );
}

/** Counts and lists the solutions of any rectangle. */
export function CountRectangle(opening: Shape): JSX.Element {
  const [shape, setShape] = useState(opening);
  return (
    <div class="stack">
      <ShapeChoice look="typed" least={1} most={limits.countedQueens} shape={shape} onChange={setShape} />
      <Catalogue key={`${shape.rows} ${shape.columns}`} board={shape} />
    </div>
  );
}
