import type { JSX, TargetedKeyboardEvent } from 'preact';
import { type Cell, cellOf, indexOf } from '../../../src/core/math/grid.ts';
import { BoxGrid, focusBox, strideOf } from '../../kit/board/BoxGrid.tsx';
import { entryAt, type TypedGrid, withEntries } from '../../kit/board/typedGrid.ts';

type Props = {
  grid: TypedGrid;
  onChange: (grid: TypedGrid) => void;
  /** Pasted text with several rows is a whole input, and no longer a matter of cells. */
  onPasteRows: (text: string) => void;
  /** More attributes for a cell's box, such as `readOnly`. */
  attributesOf?: (cell: Cell) => object;
};

/** A text box for each cell. Arrows move among them, and a space, a comma or Enter goes on to the next. */
export function CellInputs({ grid, onChange, onPasteRows, attributesOf }: Props): JSX.Element {
  const size = grid.rows * grid.columns;

  function onInput(input: HTMLInputElement, cell: Cell): void {
    const index = indexOf(grid, cell);
    const pieces = input.value.trimStart().split(/[\s,;]+/);
    // What would spill past the last cell stays in it, where the reader can see it.
    const fitted = [
      ...pieces.slice(0, size - index - 1),
      pieces
        .slice(size - index - 1)
        .join(' ')
        .trim(),
    ].slice(0, pieces.length);
    const typed = fitted.filter((piece, offset) => offset === 0 || piece !== '');
    onChange(
      withEntries(
        grid,
        typed.map((piece, offset) => [cellOf(grid, index + offset), piece]),
      ),
    );
    if (pieces.length > 1) focusBox(input, index + fitted.length - 1);
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLInputElement>, cell: Cell): void {
    const input = event.currentTarget;
    const offsets: Record<string, number | false | undefined> = {
      Backspace: input.value === '' && -1,
      ' ': (input.value === '' || input.readOnly) && 1,
    };
    const offset = offsets[event.key] || strideOf(event, grid.columns);
    if (!offset) return;
    event.preventDefault();
    focusBox(input, indexOf(grid, cell) + offset);
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!/[\n/[&]/.test(text.trim())) return;
    event.preventDefault();
    onPasteRows(text);
  }

  return (
    <div class="scroller">
      <BoxGrid class="cell-inputs" shape={grid} label={grid.rows === 1 ? 'Your row' : 'Your board'}>
        {(cell, tabIndex) => (
          <input
            tabIndex={tabIndex}
            aria-label={grid.rows === 1 ? `Place ${cell.column}` : `Row ${cell.row}, column ${cell.column}`}
            inputMode="numeric"
            autocomplete="off"
            value={entryAt(grid, cell)}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => onInput(currentTarget, cell)}
            onKeyDown={(event) => onKeyDown(event, cell)}
            onPaste={onPaste}
            {...attributesOf?.(cell)}
          />
        )}
      </BoxGrid>
    </div>
  );
}
