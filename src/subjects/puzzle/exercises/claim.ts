import { commonSlips } from '../../../core/exercise/common.ts';
import type { Marking } from '../../../core/exercise/kind.ts';
import { wrong } from '../../../core/exercise/marking.ts';
import type { Part } from '../../../core/exercise/part.ts';
import { impossiblePart } from '../../../core/exercise/parts/choice.ts';
import type { Grid } from '../../../core/math/grid.ts';

/** How a question takes the claim that it cannot be done. */
export type Claim = {
  marking: Marking;
  /** For a claim that must be shown by moves: what the board still lacks, if anything. */
  unshown?: (board: Grid) => string | undefined;
};

/** The moves, and the claim if the question has its button. */
export type Played<Moves> = [moves: Moves, claim?: string];

export const gaveUp = (message: string): Marking => wrong({ slip: commonSlips.gaveUpTooSoon, message });

export function withClaim<Moves>(moves: Part<Moves>, claim?: Claim): [Part<Moves>, Part<string>?] {
  return claim ? [moves, impossiblePart(Boolean(claim.unshown))] : [moves];
}

export function markClaim({ marking, unshown }: Claim, board: Grid): Marking {
  const message = marking.verdict === 'right' && unshown?.(board);
  return message ? wrong({ slip: commonSlips.claimNotShown, message }) : marking;
}
