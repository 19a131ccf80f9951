import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Shape } from '../../../src/core/math/grid.ts';
import { limits } from '../../../src/core/math/limits.ts';
import { ShapeChoice } from '../../kit/controls/ShapeChoice.tsx';
import { Catalogue } from './Catalogue.tsx';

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
