import type { Players } from '../../kit/board/drawing.ts';
import { DiagonalWalk } from './DiagonalWalk.tsx';
import { ExpandBlocks } from './ExpandBlocks.tsx';
import { FillMarkSwap } from './FillMarkSwap.tsx';

export const players: Players = {
  figures: { diagonalWalk: DiagonalWalk, fillMarkSwap: FillMarkSwap, expandBlocks: ExpandBlocks },
};
