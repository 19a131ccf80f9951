import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Cell, indexOf, type Shape } from '../../../src/core/math/grid.ts';
import { range } from '../../../src/core/math/range.ts';

type Props = {
  shape: Shape;
  label: string;
  /** Its stylesheet lays the boxes out, as if they were its children. */
  class: string;
  /** A cell's text box, which must take the `tabIndex` and move the focus at an arrow key. */
  children: (cell: Cell, tabIndex: number, index: number) => JSX.Element;
};

/** Moves the focus from one box of a grid to the box with this index, if there is one. */
export function focusBox(from: Element, index: number): void {
  from.closest('[role=grid]')?.querySelectorAll('input')[index]?.focus();
}

/** How many boxes a key moves the focus by. Left and Right move the caret, until it is at an end of its text. */
export function strideOf({ key, shiftKey, altKey, metaKey, currentTarget }: KeyboardEvent, columns: number): number {
  const { selectionStart, selectionEnd, value } = currentTarget as HTMLInputElement;
  const strides: Record<string, number | undefined> = {
    ArrowUp: -columns,
    ArrowDown: columns,
    ArrowLeft: selectionStart === 0 ? -1 : 0,
    ArrowRight: selectionEnd === value.length ? 1 : 0,
    Enter: 1,
  };
  return shiftKey || altKey || metaKey ? 0 : (strides[key] ?? 0);
}

/** A board to type into: a grid to a screen reader, and one stop for the Tab key. */
export function BoxGrid({ shape, label, class: name, children }: Props): JSX.Element {
  const [last, setLast] = useState(0);
  // A phone's number pad has no arrows, and its Next key visits only what Tab would.
  const [isTouched, setTouched] = useState(false);
  const stop = Math.min(last, shape.rows * shape.columns - 1);
  return (
    // biome-ignore-start lint/a11y/useSemanticElements: a table could not be laid out as a CSS grid
    // biome-ignore-start lint/a11y/useFocusableInteractive: the box in each cell takes the focus
    <div
      role="grid"
      aria-label={label}
      class={`box-grid ${name}`}
      style={{ '--columns': shape.columns }}
      onPointerDown={({ pointerType }) => setTouched(pointerType === 'touch')}
    >
      {range(1, shape.rows).map((row) => (
        <div role="row" key={row}>
          {range(1, shape.columns).map((column) => {
            const index = indexOf(shape, { row, column });
            return (
              <div role="gridcell" key={column} onFocusIn={() => setLast(index)}>
                {children({ row, column }, isTouched || index === stop ? 0 : -1, index)}
              </div>
            );
          })}
        </div>
      ))}
    </div>
    // biome-ignore-end lint/a11y/useFocusableInteractive: as above
    // biome-ignore-end lint/a11y/useSemanticElements: as above
  );
}
