import type { JSX } from 'preact';
import type { Shape } from '../../../src/core/math/grid.ts';
import { range } from '../../../src/core/math/range.ts';
import { capitalised } from '../../../src/core/words/phrases.ts';
import { longestSide } from '../../../src/subjects/puzzle/math/longestSide.ts';

type Props = { shape: Shape; onChange: (shape: Shape) => void };

export function ShapeChoice({ shape: { rows, columns }, onChange }: Props): JSX.Element {
  const choice = (side: keyof Shape, chosen: number): JSX.Element => (
    <select
      aria-label={capitalised(side)}
      title={capitalised(side)}
      onChange={({ currentTarget }) => onChange({ rows, columns, [side]: Number(currentTarget.value) })}
    >
      {range(2, longestSide).map((length) => (
        <option key={length} value={length} selected={length === chosen}>
          {length}
        </option>
      ))}
    </select>
  );
  return (
    <span class="buttons">
      {choice('rows', rows)} × {choice('columns', columns)}
    </span>
  );
}
