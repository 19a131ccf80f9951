import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Cell, type Shape, sameCell } from '../../../src/core/math/grid.ts';
import { cellOn } from '../../../src/core/storage/schemas.ts';
import { inReadingOrder, type Placement } from '../../../src/subjects/queens/math/placement.ts';
import { useLink } from '../../kit/share/useLinked.ts';

type Queens = {
  placement: Placement;
  toggle: (cell: Cell) => void;
  setQueens: (queens: Cell[]) => void;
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
  useLink('queens', queens, v.array(cellOn(shape)), setQueens);
  return { placement: { ...shape, queens }, toggle, setQueens };
}
