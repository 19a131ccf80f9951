import type { JSX } from 'preact';
import type { Placement } from '../../../src/subjects/queens/math/placement.ts';
import { PlayBoard } from './PlayBoard.tsx';
import { useShape } from './useShape.tsx';

export function PlayRectangle({ opening }: { opening: Placement }): JSX.Element {
  const [shape, fields] = useShape(opening, 12);
  return (
    <div class="stack">
      {fields}
      <PlayBoard shape={shape} opening={opening.queens} />
    </div>
  );
}
