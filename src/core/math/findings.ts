import { limits } from './limits.ts';

/** What a check says: `ok` exactly when there are no findings. */
export type CheckResult<Finding> = {
  ok: boolean;
  findings: Finding[];
  /** How many more findings there are than are listed. */
  omitted: number;
};

/** The first findings of one kind, and how many there are in all. */
export type Batch<Finding> = { listed: Finding[]; total: number };

export function batch<Finding>(all: Finding[]): Batch<Finding> {
  return { listed: all.slice(0, limits.findings), total: all.length };
}

export function checkResult<Finding>(...batches: Batch<Finding>[]): CheckResult<Finding> {
  const findings = batches.flatMap(({ listed }) => listed);
  const total = batches.reduce((count, { total }) => count + total, 0);
  return { ok: total === 0, findings, omitted: total - findings.length };
}
