import type { JSX } from 'preact';

export type LinkedProps<Value> = {
  /** Unique within its figure, and permanent: links that are already out carry it. */
  name: string;
  /** Anything that JSON can hold. */
  value: Value;
  /** Whether the figure can show a value that came from a link. See accept.ts. */
  accepts: (value: unknown) => boolean;
  onRestore: (value: Value) => void;
};

/** A piece of a figure's state that its link carries. Pieces are restored in the order of the document. */
export function Linked<Value>({ name, value, accepts, onRestore }: LinkedProps<Value>): JSX.Element {
  const listener = {
    onrestore(event: CustomEvent<Value>): void {
      if (accepts(event.detail)) onRestore(event.detail);
      else event.preventDefault();
    },
  };
  return <data hidden data-linked={name} value={JSON.stringify(value ?? null)} {...listener} />;
}
