import { useState } from 'preact/hooks';
import { type Cell, indexOf, type Shape, sameCell } from '../../../src/core/math/grid.ts';

type CellProps = {
  tabindex: number;
  onFocus: () => void;
  onClick: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
};

const clamp = (value: number, last: number): number => Math.max(1, Math.min(value, last));

/** Makes a grid one stop for the Tab key: arrows move among its cells, and Enter or Space picks one. */
export function useCursor(shape: Shape, onPick: (cell: Cell) => void): [Cell, (cell: Cell) => CellProps] {
  const [last, setLast] = useState<Cell>({ row: 1, column: 1 });
  const onBoard = ({ row, column }: Cell): Cell => ({
    row: clamp(row, shape.rows),
    column: clamp(column, shape.columns),
  });

  const propsOf = (cell: Cell): CellProps => ({
    tabindex: sameCell(cell, onBoard(last)) ? 0 : -1,
    onFocus: () => setLast(cell),
    onClick: () => onPick(cell),
    onKeyDown(event) {
      if (event.altKey) return;
      const { row, column } = cell;
      const targets: Record<string, Cell | undefined> = {
        ArrowUp: { row: row - 1, column },
        ArrowDown: { row: row + 1, column },
        ArrowLeft: { row, column: column - 1 },
        ArrowRight: { row, column: column + 1 },
        Home: { row: event.ctrlKey ? 1 : row, column: 1 },
        End: { row: event.ctrlKey ? shape.rows : row, column: shape.columns },
      };
      const target = targets[event.key];
      if (target) {
        const grid = (event.currentTarget as Element).closest('[role=grid]');
        grid?.querySelectorAll<SVGElement>('[role=gridcell]')[indexOf(shape, onBoard(target))].focus();
      } else if (event.key === 'Enter' || event.key === ' ') onPick(cell);
      else return;
      event.preventDefault();
    },
  });
  return [onBoard(last), propsOf];
}
