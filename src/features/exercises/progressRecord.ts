import type { Attempt, Result, Work } from './progress.ts';
import { keyOf, type Spec } from './spec.ts';

export type Status = Result | 'begun' | 'untouched';

const ranks = [undefined, 'wrong', 'helped', 'right'] as const;

const best = (results: (Result | undefined)[]): Result | undefined => ranks.findLast((rank) => results.includes(rank));

const nameOf = (spec: Spec | undefined): string => (spec ? keyOf(spec) : '');

export function isBegun({ answer, hinted, revealed, result }: Work): boolean {
  return Boolean(answer || hinted || revealed || result);
}

export function workOn(record: Attempt[] | undefined, spec?: Spec): Work {
  return record?.find((attempt) => nameOf(attempt.spec) === nameOf(spec)) ?? { answer: '' };
}

/** The record with one instance's work changed. Instances that were drawn and never begun are dropped. */
export function withWork(
  record: Attempt[] | undefined,
  spec: Spec | undefined,
  change: (work: Work) => Work,
  at: number = Date.now(),
): Attempt[] {
  const others = (record ?? []).filter((attempt) => nameOf(attempt.spec) !== nameOf(spec) && isBegun(attempt));
  return [...others, { ...change(workOn(record, spec)), spec, at }];
}

/** The work after its present answer has been marked. A result is never made worse. */
export function withVerdict(work: Work, verdict: 'right' | 'wrong' | 'unreadable'): Work {
  const earned = { right: work.revealed ? 'helped' : 'right', wrong: 'wrong', unreadable: undefined } as const;
  return { ...work, checked: work.answer, hinted: undefined, result: best([work.result, earned[verdict]]) };
}

export function statusOf(record: Attempt[] = []): Status {
  return best(record.map(({ result }) => result)) ?? (record.some(isBegun) ? 'begun' : 'untouched');
}

/** Every instance of both. Where both have worked on one, the later draft is kept, with the better result. */
export function merged(ours: Attempt[] = [], theirs: Attempt[] = []): Attempt[] {
  const attempts = new Map<string, Attempt>();
  for (const attempt of [...theirs, ...ours].toSorted((a, b) => a.at - b.at)) {
    const earlier = attempts.get(nameOf(attempt.spec));
    const kept = earlier && attempt.answer === '' ? earlier : attempt;
    const [result, revealed] = [best([earlier?.result, attempt.result]), earlier?.revealed || attempt.revealed];
    attempts.set(nameOf(attempt.spec), { ...kept, result, revealed });
  }
  return [...attempts.values()].toSorted((a, b) => a.at - b.at);
}
