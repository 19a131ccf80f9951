import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Checker, type OnStage, type Report, type Unreadable, unreadable } from '../../core/checker.ts';
import { limits } from '../../core/math/limits.ts';
import { sayTextProblem } from '../../core/words/sayText.ts';

/** The refusal for a file of this many bytes, if it is past the limit. A caller can ask before it loads the file. */
export function refuseSize(bytes: number): Unreadable | undefined {
  if (bytes <= limits.bytes) return undefined;
  return unreadable({ kind: 'tooMuchText' } as const, (problem) => sayTextProblem(problem, ''));
}

/** Reads, checks and describes a user's text, or the bytes of a file: the one path of the page and the command. */
export function examine<Full extends Report>(
  checker: Checker<Full>,
  input: string | Uint8Array,
  onStage?: OnStage,
): Full | Unreadable {
  onStage?.('reading');
  return refuseSize(input.length) ?? checker(typeof input === 'string' ? input : legacyHookDecode(input), onStage);
}
