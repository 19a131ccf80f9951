import type { JSX } from 'preact';
import type { Shape } from '../../../src/core/math/grid.ts';
import { limits } from '../../../src/core/math/limits.ts';
import { Catalogue } from './Catalogue.tsx';
import { useShape } from './useShape.tsx';

/** Counts and lists the solutions of any rectangle. */
export function CountRectangle(opening: Shape): JSX.Element {
  const [shape, fields] = useShape(opening, limits.countedQueens);
  return (
    <div class="stack">
      {fields}
      <Catalogue key={`${shape.rows} ${shape.columns}`} board={shape} />
    </div>
  );
}
