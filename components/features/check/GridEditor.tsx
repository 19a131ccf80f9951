import type { JSX } from 'preact';
import { longestSide, type TypedGrid } from '../../kit/board/typedGrid.ts';
import { ShapeChoice } from '../../kit/controls/ShapeChoice.tsx';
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
      <ShapeChoice
        look="named"
        dimensions={dimensions}
        least={2}
        most={longestSide}
        shape={grid}
        onChange={(shape) => onChange({ ...grid, ...shape })}
      />
      {Editor ? (
        <Editor grid={grid} onChange={onChange} />
      ) : (
        <CellInputs grid={grid} onChange={onChange} onPasteRows={onPasteRows} />
      )}
    </div>
  );
}
