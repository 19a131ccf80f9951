import { type ComponentChildren, createContext, h } from 'preact';
import { type Dispatch, type StateUpdater, useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Schema } from '../../../src/core/storage/schemas.ts';
import type { LinkPiece } from './pieces.ts';

/** The pieces of the figure round a component. Every island is given them: see src/build/islands.ts. */
export const FigurePieces = createContext<Set<LinkPiece> | undefined>(undefined);

const IsWithheld = createContext(false);

/** Goes round a part that may be hidden, or waiting for a worker. While it is, a link leaves it out, or waits for it. */
export function Withheld({ when, children }: { when: boolean; children: ComponentChildren }): ComponentChildren {
  return h(IsWithheld.Provider, { value: useContext(IsWithheld) || when }, children);
}

function usePiece(latest: LinkPiece): void {
  const pieces = useContext(FigurePieces);
  const piece = useMemo(() => {
    pieces?.add(latest);
    return latest;
  }, []);
  Object.assign(piece, latest);
  useLayoutEffect(() => () => pieces?.delete(piece), []);
}

/**
 * Puts a value in the figure's link. `name` is unique in the figure, and permanent: links that are already out carry
 * it. The value is anything that JSON can hold, and `schema` is what the figure can show of those that a link may bring.
 */
export function useLink<Value>(
  name: string,
  value: Value | undefined,
  schema: Schema<Value>,
  onRestore: (value: Value) => void,
  isWithheld = false,
): void {
  usePiece({ name, value, schema, onRestore, isWithheld: useContext(IsWithheld) || isWithheld, isOwn: false });
}

/** The same for what a link leaves out, and yet a reload or Undo must bring back. It is kept even while hidden. */
export function useKept<Value>(
  name: string,
  value: Value,
  schema: Schema<Value>,
  onRestore: (value: Value) => void,
): void {
  usePiece({ name, value, schema, onRestore, isWithheld: false, isOwn: true });
}

/** `useState` for what the figure's link carries just as it is. */
export function useLinked<Value>(
  name: string,
  opening: NoInfer<Value>,
  schema: Schema<Value>,
): [Value, Dispatch<StateUpdater<Value>>] {
  const [value, setValue] = useState(opening);
  useLink(name, value, schema, setValue);
  return [value, setValue];
}
