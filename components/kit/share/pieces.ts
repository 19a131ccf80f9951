import type { Schema } from '../../../src/core/storage/schemas.ts';

/** A piece of a figure's state that its link carries. */
export type LinkPiece = {
  name: string;
  value: unknown;
  schema: Schema<unknown>;
  onRestore: (value: never) => void;
  /** It is hidden, or about to be replaced, and so is no part of the figure's present state. */
  isWithheld: boolean;
};

type Register = { pieces: Set<LinkPiece>; live: Promise<void>; wake: () => void };

const registers = new WeakMap<Element, Register>();

/**
 * A figure's pieces, in the order in which they were first drawn, so that each follows those that it depends on.
 * `live` waits for its script, with no time limit: in a background tab a figure does not wake until it is seen.
 */
export function registerOf(figure: Element): Register {
  const known = registers.get(figure);
  if (known) return known;
  let wake = (): void => undefined;
  const live = new Promise<void>((resolve) => {
    wake = resolve;
  });
  const register = { pieces: new Set<LinkPiece>(), live, wake };
  registers.set(figure, register);
  return register;
}
