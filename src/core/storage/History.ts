import * as v from 'valibot';
import { type Format, jsonOf } from './format.ts';

/** Runs of `typing` are one step. Any other deed is named for the sake of a button that takes back just that. */
const deeds = ['typing', 'restart', 'revert', 'delete'] as const;

export type Deed = (typeof deeds)[number];

const stepSchema = v.object({
  /** The exercise, cell, figure or tool. */
  scope: v.string(),
  /** Which of its values changed. */
  name: v.string(),
  before: v.unknown(),
  after: v.unknown(),
  deed: v.optional(v.picklist(deeds)),
  at: v.number(),
});

export type Change = v.InferOutput<typeof stepSchema>;

export type Changes = { done: Change[]; undone: Change[] };

export const historyFormat: Format<Changes> = {
  name: 'history',
  schema: v.object({ done: v.array(stepSchema), undone: v.array(stepSchema) }),
};

/** The values of a scope, as plain JSON, by name. One that is gone for good is `undefined`. */
export type Target = { get(name: string): unknown; set(name: string, value: unknown): unknown };

const mostChanges = 1000;

/** In milliseconds: typing after a longer pause is another step. */
const pause = 1000;

/** Whether the one is the other with characters left out. */
function isWithin(part: unknown, whole: unknown): boolean {
  const [short, long] = [jsonOf(part), jsonOf(whole)];
  let found = 0;
  for (let index = 0; index < long.length; index++) if (long[index] === short[found]) found++;
  return found === short.length;
}

/** Only typing that goes on adding, or goes on deleting, is joined. So no text is lost inside a step. */
function continues(last: Change, next: Change): boolean {
  const isSame = last.scope === next.scope && last.name === next.name && jsonOf(last.after) === jsonOf(next.before);
  if (!isSame || last.deed !== 'typing' || next.deed !== 'typing' || next.at - last.at > pause) return false;
  const grows = ({ before, after }: Change): boolean => isWithin(before, after);
  const shrinks = ({ before, after }: Change): boolean => isWithin(after, before);
  return [last, next].every(grows) || [last, next].every(shrinks);
}

/** All that the reader has changed on a page, in order. */
export class History {
  done: Change[];
  undone: Change[];

  constructor({ done, undone }: Changes = { done: [], undone: [] }) {
    [this.done, this.undone] = [done, undone];
  }

  record(change: Change): void {
    if (jsonOf(change.before) === jsonOf(change.after)) return;
    // What was undone is not forgotten: it stays in the list, followed by its undoing.
    const undoing = this.undone.map(({ before, after, ...rest }) => ({
      ...rest,
      before: after,
      after: before,
      deed: undefined,
    }));
    const done = [...this.done, ...this.undone.toReversed(), ...undoing];
    const last = done.at(-1);
    const isJoined = last && this.undone.length === 0 && continues(last, change);
    this.done = (isJoined ? done.with(-1, { ...change, before: last.before }) : [...done, change]).slice(-mostChanges);
    this.undone = [];
  }

  /** Takes back a change that is `done`. Whatever it replaces can be had again by `redo`. */
  undo(change: Change, target: Target): unknown {
    const now = target.get(change.name);
    // Another tab has written over this text, and that is the last thing that was done to it.
    const isOverwritten = typeof change.after === 'string' && now !== undefined && now !== change.after;
    const before = isOverwritten ? change.after : change.before;
    if (!isOverwritten) this.done = this.done.filter((other) => other !== change);
    this.undone = [...this.undone, { ...change, before, after: now }];
    return target.set(change.name, before);
  }

  redo(change: Change, target: Target): unknown {
    this.undone = this.undone.filter((other) => other !== change);
    this.done = [...this.done, { ...change, before: target.get(change.name), at: 0 }];
    return target.set(change.name, change.after);
  }

  forget(scope: string): void {
    [this.done, this.undone] = [this.done, this.undone].map((all) => all.filter((change) => change.scope !== scope));
  }

  /** The latest changes, as many as so many characters hold. */
  latest(characters: number): Changes {
    let room = characters;
    const fitting = (all: Change[]): Change[] =>
      all.slice(
        all.findLastIndex((change) => {
          room -= jsonOf(change).length;
          return room < 0;
        }) + 1,
      );
    return { done: fitting(this.done), undone: fitting(this.undone) };
  }
}
