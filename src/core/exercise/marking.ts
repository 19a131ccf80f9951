import type { Finding, Marking } from './kind.ts';

export function right(message: string): Marking {
  return { verdict: 'right', message };
}

export function wrong(...findings: Finding[]): Marking {
  return { verdict: 'wrong', findings };
}

/** A marking, with the findings about another part of the answer. */
export function alsoWrong(marking: Marking, findings: Finding[]): Marking {
  if (findings.length === 0) return marking;
  return wrong(...findings, ...(marking.verdict === 'wrong' ? marking.findings : []));
}

/** Text that cannot be read does not count as an attempt. */
export function unreadable(message: string): Marking {
  return { verdict: 'unreadable', message };
}

/** What a part's reader gives: a value, or the sentence that says why there is none. */
export type Read<Value> = { ok: true; value: Value } | { ok: false; message: string };
