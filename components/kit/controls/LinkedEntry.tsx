import type { JSX } from 'preact';
import { Linked } from '../share/Linked.tsx';
import type { EntryState } from './useEntry.ts';

/** Puts an entry's text in the figure's link. `Entry` does this itself while it is shown. */
export function LinkedEntry<Value>({
  entry,
  name = 'input',
}: {
  entry: EntryState<Value>;
  name?: string;
}): JSX.Element {
  const accepts = (text: unknown): boolean => typeof text === 'string' && entry.field.read(text).ok;
  return <Linked name={name} value={entry.accepted} accepts={accepts} onRestore={entry.setText} />;
}
