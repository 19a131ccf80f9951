import { commonSlips } from '../../../core/exercise/common.ts';
import type { Finding, Marking } from '../../../core/exercise/kind.ts';
import { unreadable, wrong } from '../../../core/exercise/marking.ts';
import { sayEmptyAnswer } from '../../../core/exercise/words.ts';
import type { Picture } from '../../../core/picture/picture.ts';
import { sayRoundBrackets } from '../words/exercises.ts';

/** `images` may stop short, and holds 0 where none was given. With a `flaw` it is not a permutation of 1 to n. */
export type Attempt = { images: number[]; cycles?: number[][]; flaw?: Finding };

/** What a hint starts from when nothing can be read. */
export const noAttempt: Attempt = { images: [], flaw: { slip: commonSlips.unfinished, message: sayEmptyAnswer() } };

/** The row that was meant, if one cycle of all the places was meant as one-line notation. */
export function bracketedRow({ images, cycles }: Attempt): number[] | undefined {
  return cycles?.length === 1 && cycles[0].length === images.length ? cycles[0] : undefined;
}

/** Marks a permutation by `judge`. A right row in round brackets is asked about, and is not held against the student. */
export function markPermutation(attempt: Attempt, judge: (p: number[]) => Marking): Marking {
  const marking = attempt.flaw ? wrong(attempt.flaw) : judge(attempt.images);
  const row = bracketedRow(attempt);
  const meantRow = row && marking.verdict === 'wrong' && judge(row).verdict === 'right';
  return meantRow ? unreadable(sayRoundBrackets(row)) : marking;
}

export function twoLinePicture(oneLine: number[], caption: string): Picture {
  return { drawing: 'permutation', oneLine, twoLine: true, caption };
}
