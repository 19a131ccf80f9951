import type { Letter } from '../../../src/subjects/magic/math/patterns.ts';
import type { Tone } from '../../kit/board/tone.ts';

/** The B's are the ones to watch. */
export const letterTone: Record<Letter, Tone | undefined> = { A: undefined, B: 'attention', C: 'muted' };
