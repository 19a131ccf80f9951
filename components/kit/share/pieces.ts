import type { Schema } from '../../../src/core/storage/schemas.ts';
import type { Keeper } from './Keeper.ts';

/** A piece of a figure's state that its link carries. */
export type LinkPiece = {
  name: string;
  value: unknown;
  schema: Schema<unknown>;
  onRestore: (value: never) => void;
  /** It is hidden, or about to be replaced, and so is no part of the figure's present state. */
  isWithheld: boolean;
  /** It is kept for the reader, and no link carries it. */
  isOwn: boolean;
};

/** `source` says whether the address's link is still to be written into the figure. */
type Live = { keeper: Keeper; source: Promise<'kept' | 'link'> };

type Register = { pieces: Set<LinkPiece>; live: Promise<Live>; wake: (live: Live) => void; isAwake?: boolean };

const registers = new WeakMap<Element, Register>();

/**
 * A figure's pieces, in the order in which they were first drawn, so that each follows those that it depends on.
 * `live` waits for its script, with no time limit: in a background tab a figure does not wake until it is seen.
 */
export function registerOf(figure: Element): Register {
  const known = registers.get(figure);
  if (known) return known;
  let wake: Register['wake'] = () => undefined;
  const live = new Promise<Live>((resolve) => {
    wake = resolve;
  });
  const register = { pieces: new Set<LinkPiece>(), live, wake };
  registers.set(figure, register);
  return register;
}
