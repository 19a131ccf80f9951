import type { Players } from '../../kit/board/drawing.ts';
import { MergeCount } from './MergeCount.tsx';
import { NeighbourSort } from './NeighbourSort.tsx';

export const players: Players = { figures: { neighbourSort: NeighbourSort, mergeCount: MergeCount } };
