import { type Cell, sameCell } from './grid.ts';

/** What stands in a cell: a number, or 1 for a queen. */
export type Entry = Cell & { value: number };

export type SearchOptions = {
  /** The search gives up after so many steps. */
  steps: number;
  /** An entry that no completion may have. */
  without?: Entry;
  /** Hears of each completion, whose new entries it may ask for. It gives true to end the search. */
  visit: (added: () => Entry[]) => boolean;
  /** Hears, now and then, roughly what share of the search is behind. */
  onProgress?: (fraction: number) => void;
};

/** A way of filling one board. `Obstacle` and `Force` are the reasons that a reader can check at a glance. */
export type Filling<Obstacle, Force> = {
  /** How many steps a full exact search may take. */
  steps: number;
  /** Tries every possibility. Gives false if it was ended, or gave up, before the last. */
  search: (given: Entry[], options: SearchOptions) => boolean;
  /** A local search, which may find a completion but proves nothing if it does not. Each `attempt` is a short one. */
  wander: (given: Entry[], attempt: number) => Entry[] | undefined;
  /** How many attempts make a full local search. */
  attempts: number;
  obstacle: (given: Entry[]) => { why: Obstacle; entries: Entry[] } | undefined;
  force: (given: Entry[]) => { why: Force; entry: Entry } | undefined;
};

/** `none` is proved. `unknown` means that the searches reached their limits. */
export type Completion = { kind: 'found'; added: Entry[] } | { kind: 'none' } | { kind: 'unknown' };

/** Entries that no completion has together. Without a `why`, a search has shown it. */
export type Conflict<Obstacle> = { entries: Entry[]; why?: Obstacle };

export type Hint<Force> = { kind: 'forced'; entry: Entry; why?: Force } | { kind: 'free' | 'unsure' };

/** Turned and reflected copies count as different. Unless it is `exact`, there are at least so many. */
export type Count = { count: number; exact: boolean };

export type CompletionProgress = {
  stage: 'exact' | 'local' | 'conflict' | 'hint' | 'count';
  fraction: number;
  count?: number;
};

type Listener = (progress: CompletionProgress) => void;

type AnyFilling = Filling<unknown, unknown>;

function exactly(filling: AnyFilling, given: Entry[], options: Omit<SearchOptions, 'visit'>): Completion {
  let found: Entry[] | undefined;
  function visit(added: () => Entry[]): boolean {
    found = added();
    return true;
  }
  const isFinished = filling.obstacle(given) !== undefined || filling.search(given, { ...options, visit });
  return found ? { kind: 'found', added: found } : { kind: isFinished ? 'none' : 'unknown' };
}

/**
 * A short exact search settles most boards. Where it does not, completions are usually plentiful and wandering is
 * quicker. The two take turns, each longer than its last, so that neither waits for the whole of the other.
 */
export function complete(filling: AnyFilling, given: Entry[], report?: Listener): Completion {
  const { steps, attempts } = filling;
  function locally(first: number, end: number): Completion {
    for (let attempt = first; attempt < end; attempt++) {
      report?.({ stage: 'local', fraction: attempt / attempts });
      const added = filling.wander(given, attempt);
      if (added) return { kind: 'found', added };
    }
    return { kind: 'unknown' };
  }
  const onProgress = (fraction: number): void => report?.({ stage: 'exact', fraction });
  const [early, later] = [Math.ceil(attempts / 20), Math.ceil(attempts / 4)];
  const stages = [
    () => exactly(filling, given, { steps: steps / 200 }),
    () => locally(0, early),
    () => exactly(filling, given, { steps: steps / 20 }),
    () => locally(early, later),
    () => exactly(filling, given, { steps, onProgress }),
  ];
  for (const stage of stages) {
    const outcome = stage();
    if (outcome.kind !== 'unknown') return outcome;
  }
  return locally(later, attempts);
}

/**
 * For entries that have no completion, a few of them that have none either. Runs of entries are left out, long ones
 * first, wherever a search shows that the rest still have none. So if every search ends, no entry can be spared.
 */
function conflictIn<Obstacle>(
  filling: Filling<Obstacle, unknown>,
  given: Entry[],
  report?: Listener,
): Conflict<Obstacle> {
  const plain = filling.obstacle(given);
  if (plain) return plain;
  const steps = filling.steps / Math.max(10, given.length);
  let entries = given;
  for (let run = given.length; run >= 1; run = run === 1 ? 0 : Math.ceil(run / 4)) {
    for (let start = 0; start < entries.length; ) {
      report?.({ stage: 'conflict', fraction: run === 1 ? start / entries.length : 0 });
      const rest = entries.toSpliced(start, run);
      if (exactly(filling, rest, { steps }).kind === 'none') entries = rest;
      else start += run;
    }
  }
  return { entries };
}

/** An entry that every completion has, given the entries `added` by one of them. */
function hintFor<Force>(
  filling: Filling<unknown, Force>,
  given: Entry[],
  added: Entry[],
  report?: Listener,
): Hint<Force> {
  const plain = filling.force(given);
  if (plain) return { kind: 'forced', ...plain };
  const sharedWith = (entries: Entry[], other: Entry[]): Entry[] =>
    entries.filter((entry) => other.some((each) => sameCell(each, entry) && each.value === entry.value));
  let shared = added;
  for (let attempt = 1, misses = 0; shared.length > 0 && misses < 3 && attempt < filling.attempts; attempt++) {
    const rest = sharedWith(shared, filling.wander(given, attempt) ?? shared);
    misses = rest.length < shared.length ? 0 : misses + 1;
    shared = rest;
  }
  const steps = filling.steps / Math.max(1, Math.min(shared.length, added.length) / 4);
  for (const [index, entry] of [...shared].entries()) {
    if (!shared.includes(entry)) continue;
    report?.({ stage: 'hint', fraction: index / added.length });
    const other = exactly(filling, given, { steps, without: entry });
    if (other.kind === 'none') return { kind: 'forced', entry };
    if (other.kind === 'found') shared = sharedWith(shared, other.added);
  }
  return { kind: shared.length === 0 ? 'free' : 'unsure' };
}

/** The number of completions of entries that are known to have one. */
function countCompletions(filling: AnyFilling, given: Entry[], report?: Listener): Count {
  let count = 0;
  const exact = filling.search(given, {
    steps: filling.steps,
    visit: () => ++count < 0,
    onProgress: (fraction) => report?.({ stage: 'count', fraction, count }),
  });
  return { count: Math.max(1, count), exact };
}

export const questions = ['possible', 'hint', 'complete', 'count'] as const;

export type Question = (typeof questions)[number];

export type Answer<Obstacle, Force> =
  | { kind: 'found'; added: Entry[]; hint?: Hint<Force>; count?: Count }
  | ({ kind: 'none' } & Conflict<Obstacle>)
  | { kind: 'unknown' };

/** Every question begins with whether there is a completion at all. */
export function answer<Obstacle, Force>(
  filling: Filling<Obstacle, Force>,
  given: Entry[],
  question: Question,
  report?: Listener,
): Answer<Obstacle, Force> {
  const outcome = complete(filling, given, report);
  if (outcome.kind === 'none') return { kind: 'none', ...conflictIn(filling, given, report) };
  if (outcome.kind === 'unknown') return outcome;
  if (question === 'hint') return { ...outcome, hint: hintFor(filling, given, outcome.added, report) };
  return question === 'count' ? { ...outcome, count: countCompletions(filling, given, report) } : outcome;
}
