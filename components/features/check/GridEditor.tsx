import type { JSX } from 'preact';
import { range } from '../../../src/core/math/range.ts';
import { longestSide, type TypedGrid } from '../../kit/board/typedGrid.ts';
import type { DeskSetup } from '../../kit/desk.ts';
import { CellInputs } from './CellInputs.tsx';

type Props = {
  desk: DeskSetup;
  grid: TypedGrid;
  onChange: (grid: TypedGrid) => void;
  onPasteRows: (text: string) => void;
};

/** The checker's grid: cells to type into, or the subject's own editor. */
export function GridEditor({ desk: { dimensions, Editor }, grid, onChange, onPasteRows }: Props): JSX.Element {
  return (
    <div class="stack">
      <div class="entry">
        {dimensions.map(({ name, sets }) => (
          <label key={name}>
            {name}{' '}
            <select
              onChange={({ currentTarget }) =>
                onChange({ ...grid, ...Object.fromEntries(sets.map((side) => [side, Number(currentTarget.value)])) })
              }
            >
              {range(Math.min(2, grid[sets[0]]), longestSide).map((length) => (
                <option key={length} selected={length === grid[sets[0]]}>
                  {length}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      {Editor ? (
        <Editor grid={grid} onChange={onChange} />
      ) : (
        <CellInputs grid={grid} onChange={onChange} onPasteRows={onPasteRows} />
      )}
    </div>
  );
}
