import { claimText } from '../../../core/exercise/common.ts';

const denial =
  /\b(?:un|in|non)-?sol[uv]|impossible|unreachable|(?:\bnot|n['’]?t|never) (?:be )?(?:a )?(?:sol[uv]|possible|done|reach)|\bcan ?not\b|\bcan['’]?t\b|\bno (?:solution|way)/i;

/** Whether the text says that the thing can be done, or nothing if it does not say. */
export function readVerdict(text: string): boolean | undefined {
  if (denial.test(text)) return false;
  if (/sol[uv]|possible|\bcan be\b|\byes\b|\bit can\b/i.test(text)) return true;
  return /\bno\b(?! rows?\b)/i.test(text) ? false : undefined;
}

/** Parts moves from a claim that it cannot be done. The claim's button leaves the moves, so that no work is lost. */
export function withoutClaim(answer: string): { moves: string; claimed: boolean } {
  const text = answer.trim();
  if (text.endsWith(claimText.impossible))
    return { moves: text.slice(0, -claimText.impossible.length).trim(), claimed: true };
  const claimed = readVerdict(text) === false;
  return { moves: claimed ? '' : text, claimed };
}

export function toggledClaim(answer: string): string {
  const { moves, claimed } = withoutClaim(answer);
  return claimed ? moves : `${moves} ${claimText.impossible}`.trim();
}

/** A bare "yes", with nothing played. */
export const isBareYes = (answer: string): boolean =>
  readVerdict(answer) === true && !/\d|\b[UDLR]+\b|\b[AB][+−-]/i.test(answer);
