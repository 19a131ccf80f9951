import { withMessages } from '../checker.ts';
import type { CheckResult } from '../math/findings.ts';

/** `ok` exactly when there are no findings. Each finding is data, with a sentence that says the same. */
export type Check<Finding = { kind: string }> = CheckResult<Finding & { message: string }>;

export function said<Finding>(
  { ok, findings, omitted }: CheckResult<Finding>,
  say: (finding: Finding) => string,
): Check<Finding> {
  return { ok, findings: withMessages(findings, say), omitted };
}
