import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Placement } from '../../../src/subjects/queens/math/placement.ts';
import { ShapeChoice } from '../../kit/controls/ShapeChoice.tsx';
import { PlayBoard } from './PlayBoard.tsx';

export function PlayRectangle({ opening }: { opening: Placement }): JSX.Element {
  const [shape, setShape] = useState({ rows: opening.rows, columns: opening.columns });
  return (
    <div class="stack">
      <ShapeChoice look="typed" least={1} most={12} shape={shape} onChange={setShape} />
      <PlayBoard shape={shape} opening={opening.queens} />
    </div>
  );
}
