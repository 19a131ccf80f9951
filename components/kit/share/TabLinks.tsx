import type { JSX } from 'preact';
import { setFragment } from './useFragment.ts';

type Props<Id> = {
  class: string;
  label: string;
  /** Each `id` is an anchor. */
  tabs: { id: Id; tab: string }[];
  current?: Id;
  onChoose: (id: Id) => void;
};

/** A tool's tabs, as links. The address names the one that was chosen. */
export function TabLinks<Id extends string>({ label, tabs, current, onChoose, ...props }: Props<Id>): JSX.Element {
  function choose(event: MouseEvent, id: Id): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Following the link would scroll the page.
    event.preventDefault();
    setFragment(`#${id}`);
    onChoose(id);
  }
  return (
    <nav class={props.class} aria-label={label}>
      {tabs.map(({ id, tab }) => (
        <a key={id} href={`#${id}`} aria-current={id === current || undefined} onClick={(event) => choose(event, id)}>
          <span id={id}>{tab}</span>
        </a>
      ))}
    </nav>
  );
}
