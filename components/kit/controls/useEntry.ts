import { useMemo, useState } from 'preact/hooks';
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
  setText: (text: string) => void;
};

type Typed<Value> = Pick<EntryState<Value>, 'text' | 'value' | 'accepted' | 'problem'>;

/** The reader's input to a figure. Bad input stays in the field, and the figure keeps the last good one. */
export function useEntry<Value>(field: Field<Value>, opening: string | number): EntryState<Value> {
  const initial = useMemo((): Typed<Value> => {
    const text = String(opening);
    const reading = field.read(text);
    if (!reading.ok) throw new Error(`A figure cannot open on "${text}". ${reading.message}`);
    return { text, value: reading.value, accepted: text };
  }, []);
  const [typed, setTyped] = useState(initial);

  function setText(text: string): void {
    const reading = field.read(text);
    setTyped((old) =>
      reading.ok ? { text, value: reading.value, accepted: text } : { ...old, text, problem: reading.message },
    );
  }
  return { ...typed, field, setText };
}
