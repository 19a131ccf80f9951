import type { JSX } from 'preact';
import { type Cell, cellOf, type Grid } from '../../../src/core/math/grid.ts';
import { trail } from '../../../src/subjects/puzzle/math/trail.ts';
import { centreOf } from '../../kit/board/geometry.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import { lookOfProgress, Purpose } from './Purpose.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { Route } from './Route.tsx';

type Props = { title: string; board: Grid; tile: number; moves?: string };

/** A tile that is one step from its home, and the walk, if there is one, that brings the blank in front of it. */
export function WayRound({ title, board, tile, moves = '' }: Props): JSX.Element {
  const cell = (number: number): Cell => cellOf(board, number - 1);
  const aim = { tiles: [tile], to: [cell(tile)] };
  return (
    <Panel title={title}>
      <PuzzleBoard board={board} label={title} cellSize={3.2} look={lookOfProgress(board, aim)}>
        <Route points={trail(board, moves).map(cell).map(centreOf)} />
        <Purpose aim={aim} />
      </PuzzleBoard>
    </Panel>
  );
}
