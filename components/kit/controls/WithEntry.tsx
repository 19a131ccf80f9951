import type { ComponentType, JSX } from 'preact';
import { Entry } from './Entry.tsx';
import type { Field } from './field.ts';
import { useEntry } from './useEntry.ts';

type Props<Value> = { field: Field<Value>; input: string | number; View: ComponentType<{ value: Value }> };

/** A field above something to play with, which starts afresh when the field's value changes. */
export function WithEntry<Value>({ field, input, View }: Props<Value>): JSX.Element {
  const entry = useEntry(field, input);
  return (
    <div class="stack">
      <Entry entry={entry} />
      <View key={JSON.stringify(entry.value)} value={entry.value} />
    </div>
  );
}
