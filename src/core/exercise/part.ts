import type { Read } from './marking.ts';
import type { Field } from './question.ts';

/** One part of an answer: its control, and the one reader of its type. */
export type Part<Value> = {
  field: Field;
  /** Accounts for every character of a text that `plainAnswer` has tidied, or says what was expected. */
  read(text: string): Read<Value>;
  /** What was read, in words. It is shown where checking is not allowed, so it must do none of the question's work. */
  say(value: Value): string;
  /** The value of no text. Without it, the part must be given. */
  empty?: Value;
  /** What a value still needs before it can be marked, such as the second of two cells. */
  lacks?(value: Value): string | undefined;
  /** Only a claim has this: the words that make it, if they are the whole answer. */
  alone?: RegExp;
};

export type Parts<Values extends unknown[]> = { [Index in keyof Values]: Part<Values[Index]> };

export function taken<Value>(value: Value): Read<Value> {
  return { ok: true, value };
}

export function refused(message: string): Read<never> {
  return { ok: false, message };
}
