import type { ComponentType } from 'preact';
import type { Game, Move, Position, Tip } from '../../../src/core/game/game.ts';

export type GameBoardProps = {
  start: Position;
  board: Position;
  isWon: boolean;
  tip?: Tip;
  onMove: (move: Move) => void;
  /** Puts a passing remark in the place of the game's sentence, or takes it away. */
  onRemark: (text?: string) => void;
};

/** A subject's tab on /play/. Its `gameSetup.tsx` exports one as `gameSetup`. */
export type GameSetup = {
  game: Game;
  /** Makes a worker that has called `serveGame`. */
  spawn: () => Worker;
  title: string;
  tab: string;
  /** What a move is called. */
  unit: string;
  sayAim: (start: Position, isTouched: boolean) => string;
  /** The chapter that explains the game, and the question that it answers. */
  chapter: { id: string; question: string };
  View: ComponentType<GameBoardProps>;
  /** A tool with a tab of its own after the games. Its `id` is its anchor. */
  tool?: { id: string; tab: string; View: ComponentType };
};
