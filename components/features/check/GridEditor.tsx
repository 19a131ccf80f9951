import type { JSX } from 'preact';
import type { Kind } from '../../../src/core/checker.ts';
import { cellsOf, type Shape } from '../../../src/core/math/grid.ts';
import { range } from '../../../src/core/math/range.ts';
import { entryAt, longestSide, type TypedGrid, withEntries } from '../../kit/board/typedGrid.ts';
import { QueensBoard } from '../../subjects/queens/QueensBoard.tsx';
import { CellInputs } from './CellInputs.tsx';

type Props = {
  kind: Kind;
  sheet: TypedGrid;
  onChange: (sheet: TypedGrid) => void;
  onPasteRows: (text: string) => void;
};

type Dimension = { name: string; sets: (keyof Shape)[] };

const rectangle: Dimension[] = [
  { name: 'Rows', sets: ['rows'] },
  { name: 'Columns', sets: ['columns'] },
];

const dimensions: Record<Kind, Dimension[]> = {
  magic: [{ name: 'Order', sets: ['rows', 'columns'] }],
  puzzle: rectangle,
  queens: rectangle,
  permutation: [{ name: 'Length', sets: ['columns'] }],
};

/** The checker's grid: cells to type into, or for queens a board to place them on. */
export function GridEditor({ kind, sheet, onChange, onPasteRows }: Props): JSX.Element {
  const { rows, columns } = sheet;
  return (
    <div class="stack">
      <div class="entry">
        {dimensions[kind].map(({ name, sets }) => (
          <label key={name}>
            {name}{' '}
            <select
              onChange={({ currentTarget }) =>
                onChange({ ...sheet, ...Object.fromEntries(sets.map((side) => [side, Number(currentTarget.value)])) })
              }
            >
              {range(Math.min(2, sheet[sets[0]]), longestSide).map((length) => (
                <option key={length} selected={length === sheet[sets[0]]}>
                  {length}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      {kind === 'queens' ? (
        <QueensBoard
          label="Your board: choose a square to place or lift a queen"
          placement={{ rows, columns, queens: cellsOf(sheet).filter((cell) => entryAt(sheet, cell)) }}
          onPick={(cell) => onChange(withEntries(sheet, [[cell, entryAt(sheet, cell) ? '' : 'Q']]))}
        />
      ) : (
        <CellInputs sheet={sheet} onChange={onChange} onPasteRows={onPasteRows} />
      )}
    </div>
  );
}
