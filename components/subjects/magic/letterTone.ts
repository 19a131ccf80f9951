import type { Letter } from '../../src/math/magic/patterns.ts';
import type { Tone } from '../board/tone.ts';

/** The B's are the ones to watch. */
export const letterTone: Record<Letter, Tone | undefined> = { A: undefined, B: 'attention', C: 'muted' };
