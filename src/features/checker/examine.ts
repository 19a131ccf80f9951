import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { limits } from '../math/limits.ts';
import { sayTextProblem } from '../words/check/sayText.ts';
import { examineMagic } from './examineMagic.ts';
import { examinePermutation } from './examinePermutation.ts';
import { examinePuzzle } from './examinePuzzle.ts';
import { examineQueens } from './examineQueens.ts';
import { type Kind, type Progress, type Report, type Unreadable, unreadable } from './report.ts';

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
export function examine(kind: Kind, input: string | Uint8Array, progress?: Progress): Report | Unreadable {
  progress?.('reading');
  return (
    refuseSize(input.length) ?? examiners[kind](typeof input === 'string' ? input : legacyHookDecode(input), progress)
  );
}
