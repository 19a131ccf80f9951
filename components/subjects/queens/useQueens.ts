import { useState } from 'preact/hooks';
import { type Cell, type Shape, sameCell } from '../../../src/core/math/grid.ts';
import { inReadingOrder, type Placement } from '../../../src/subjects/queens/math/placement.ts';
import { isCellOf, isListOf } from '../../kit/share/accept.ts';
import type { LinkedProps } from '../../kit/share/Linked.tsx';

type Queens = {
  placement: Placement;
  toggle: (cell: Cell) => void;
  setQueens: (queens: Cell[]) => void;
  linked: LinkedProps<Cell[]>;
};

/** Queens that the reader puts on and takes off. Each shape of board keeps its own, so resizing loses none. */
export function useQueens(shape: Shape, opening: Cell[]): Queens {
  const key = `${shape.rows} ${shape.columns}`;
  const [boards, setBoards] = useState<Record<string, Cell[] | undefined>>({ [key]: opening });
  const queens = boards[key] ?? [];
  const setQueens = (next: Cell[]): void => setBoards({ ...boards, [key]: inReadingOrder(next) });
  function toggle(cell: Cell): void {
    const others = queens.filter((queen) => !sameCell(queen, cell));
    setQueens(others.length < queens.length ? others : [...queens, cell]);
  }
  const linked = { name: 'queens', value: queens, accepts: isListOf(isCellOf(shape)), onRestore: setQueens };
  return { placement: { ...shape, queens }, toggle, setQueens, linked };
}
