import type { JSX } from 'preact';
import { type Grid, indexOf } from '../../../src/core/math/grid.ts';
import { stepsBetween } from '../../../src/subjects/puzzle/math/slide.ts';
import { PuzzleBoard } from './PuzzleBoard.tsx';

/** `lit` is a tile to pick out. */
type Props = { board: Grid; cellSize: number; lit?: number };

/** A board on which each tile bears its own share of the Manhattan distance. */
export function StepsFromHome({ board, cellSize, lit }: Props): JSX.Element {
  return (
    <PuzzleBoard
      board={board}
      label="Each tile's steps from home"
      cellSize={cellSize}
      look={(tile, cell) => ({
        text: stepsBetween(board, indexOf(board, cell), tile - 1),
        tone: tile === lit ? 'attention' : 'muted',
      })}
    />
  );
}
