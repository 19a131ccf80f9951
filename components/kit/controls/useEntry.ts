import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { useKept, useLink } from '../share/useLinked.ts';
import type { Field } from './field.ts';

export type EntryState<Value> = {
  field: Field<Value>;
  /** Exactly what the reader typed. */
  text: string;
  /** The last input that could be read. */
  value: Value;
  /** The text that gave `value`, which is what a link carries. */
  accepted: string;
  /** Why `text` cannot be read, if it cannot. */
  problem?: string;
  /** What was left out of `text`, or assumed. */
  said?: string[];
  setText: (text: string) => void;
};

type Typed<Value> = Pick<EntryState<Value>, 'text' | 'value' | 'accepted' | 'problem' | 'said'> & {
  /** The text is refused, and came in a link, which an earlier edition may have made. So links go on carrying it. */
  isLinked?: boolean;
};

function reread<Value>(
  field: Field<Value>,
  { text, value }: Typed<Value>,
  clamp: (value: Value) => Value,
): Typed<Value> {
  const reading = field.read(text);
  if (reading.ok) return { text, value: reading.value, accepted: text };
  return { text, value: clamp(value), accepted: String(clamp(value)), problem: reading.message };
}

type Options<Value> = {
  /** Its name in the figure's link, for a figure with several fields. */
  name?: string;
  onRead?: (value: Value) => void;
  /** For a field whose limits change: the text is read afresh, and this brings the last good value within them. */
  clamp?: (value: Value) => Value;
};

/** The reader's input to a figure. Bad input stays in the field, and the figure keeps the last good one. */
export function useEntry<Value>(
  field: Field<Value>,
  opening: string | number,
  { name = 'input', onRead, clamp }: Options<Value> = {},
): EntryState<Value> {
  const initial = useMemo((): Typed<Value> => {
    const text = String(opening);
    const reading = field.read(text);
    if (!reading.ok) throw new Error(`A figure cannot open on "${text}". ${reading.message}`);
    return { text, value: reading.value, accepted: text };
  }, []);
  const [stored, setTyped] = useState(initial);
  const typed = clamp ? reread(field, stored, clamp) : stored;

  function setText(text: string, isLinked = false): void {
    const reading = field.read(text);
    if (reading.ok) onRead?.(reading.value);
    setTyped((old) =>
      reading.ok
        ? { text, value: reading.value, accepted: text, said: reading.said }
        : { ...old, text, problem: reading.message, isLinked },
    );
  }
  useLink(name, stored.isLinked ? typed.text : typed.accepted, v.string(), (text) => setText(text, true));
  useKept(`${name} as typed`, typed.text, v.string(), (text) => {
    // Text that can be read has come with the link's piece, and reading it again would start the figure afresh.
    if (text === typed.accepted) setTyped({ text, value: typed.value, accepted: text, said: typed.said });
    else setText(text);
  });
  return { ...typed, field, setText };
}
