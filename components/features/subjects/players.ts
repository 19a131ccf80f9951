import type { ComponentType } from 'preact';
import type { Drawings, Players } from '../../kit/board/drawing.ts';

const found = Object.values(
  import.meta.glob<Players>('../../subjects/*/players.tsx', { eager: true, import: 'players' }),
);

export const figures: Map<string, ComponentType<{ input: string }>> = new Map(
  found.flatMap(({ figures = {} }) => Object.entries(figures)),
);

export const replays: Drawings = Object.assign({}, ...found.map(({ replays }) => replays));
