import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { fromRows } from '../../../src/core/math/grid.ts';
import type { DrawingProps, Players } from '../../kit/board/drawing.ts';
import { Replay } from './Replay.tsx';

function PuzzleReplay({ picture: { rows, moves } }: DrawingProps<'puzzle'>): JSX.Element {
  return <Replay board={useMemo(() => fromRows(rows), [rows])} moves={moves} />;
}

export const players: Players = { replays: { puzzle: PuzzleReplay } };
