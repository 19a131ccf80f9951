import { useState } from 'preact/hooks';
import type { Grid } from '../../../src/core/math/grid.ts';
import { rearrangementOf } from '../../../src/core/storage/schemas.ts';
import { useLink } from '../../kit/share/useLinked.ts';

/** A board whose tiles the reader may rearrange, and which the figure's link carries as its cells. */
export function useLinkedBoard(name: string, opening: Grid): [Grid, (board: Grid) => void] {
  const [board, setBoard] = useState(opening);
  useLink(name, Array.from(board.cells), rearrangementOf(opening.cells), (cells) => setBoard({ ...opening, cells }));
  return [board, setBoard];
}
