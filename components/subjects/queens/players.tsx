import type { Players } from '../../kit/board/drawing.ts';
import { Backtracking } from './Backtracking.tsx';

export const players: Players = { figures: { backtrack: Backtracking } };
