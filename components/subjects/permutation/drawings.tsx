import type { JSX } from 'preact';
import { at, type Cell, fromRows } from '../../../src/core/math/grid.ts';
import { placesOf } from '../../../src/subjects/permutation/math/permutation.ts';
import { Board, type Face } from '../../kit/board/Board.tsx';
import { type DrawingProps, type Drawings, markedFace, toneAt } from '../../kit/board/drawing.ts';
import { Wiring } from './Wiring.tsx';

function PermutationDrawing(props: DrawingProps<'permutation'>): JSX.Element {
  const { picture, label = 'Permutation', onPick } = props;
  if (!picture.twoLine) return <Wiring stages={[{ p: picture.oneLine }]} height={90} size={2.6} />;
  const table = fromRows([placesOf(picture.oneLine), picture.oneLine]);
  const face = (cell: Cell): Face => ({
    ...(cell.row === 1 && { tone: 'muted' }),
    ...markedFace(at(table, cell), toneAt(cell, props)),
  });
  return <Board shape={table} label={label} face={face} cellSize={2.2} onPick={onPick} />;
}

export const drawings: Drawings = { permutation: PermutationDrawing };
