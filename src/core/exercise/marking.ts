import type { Finding, Marking } from './kind.ts';

export function right(message: string): Marking {
  return { verdict: 'right', message };
}

export function wrong(...findings: Finding[]): Marking {
  return { verdict: 'wrong', findings };
}

/** Text that cannot be read does not count as an attempt. */
export function unreadable(message: string): Marking {
  return { verdict: 'unreadable', message };
}

/** What a kind's reader gives: a value, or the sentence that says why there is none. */
export type Read<Value> = { ok: true; value: Value } | { ok: false; message: string };
