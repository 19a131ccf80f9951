import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Kind, type OnStage, type Report, type Unreadable, unreadable } from '../../core/checker.ts';
import { limits } from '../../core/math/limits.ts';
import { sayTextProblem } from '../../core/words/sayText.ts';
import { examineMagic } from '../../subjects/magic/checker.ts';
import { examinePermutation } from '../../subjects/permutation/checker.ts';
import { examinePuzzle } from '../../subjects/puzzle/checker.ts';
import { examineQueens } from '../../subjects/queens/checker.ts';

const examiners = {
  magic: examineMagic,
  puzzle: examinePuzzle,
  queens: examineQueens,
  permutation: examinePermutation,
};

/** The refusal for a file of this many bytes, if it is past the limit. A caller can ask before it loads the file. */
export function refuseSize(bytes: number): Unreadable | undefined {
  if (bytes <= limits.bytes) return undefined;
  return unreadable({ kind: 'tooMuchText' } as const, (problem) => sayTextProblem(problem, ''));
}

/** Reads, checks and describes a user's text, or the bytes of a file: the one path of the page and the command. */
export function examine(kind: Kind, input: string | Uint8Array, progress?: OnStage): Report | Unreadable {
  progress?.('reading');
  return (
    refuseSize(input.length) ?? examiners[kind](typeof input === 'string' ? input : legacyHookDecode(input), progress)
  );
}
