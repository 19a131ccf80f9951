import { useState } from 'preact/hooks';

/**
 * Two picks make an exchange, and picking one place twice puts it down. Gives the index of the first pick, while it
 * waits for the second. What was picked from another `arrangement` is dropped.
 */
export function useExchange(
  arrangement: ArrayLike<number>,
  onExchange: (first: number, second: number) => void,
): [held: number | undefined, pick: (index: number) => void] {
  const [hand, setHand] = useState<{ index: number; from: string }>();
  const from = Array.from(arrangement).join();
  if (hand && hand.from !== from) setHand(undefined);
  const held = hand?.from === from ? hand.index : undefined;

  function pick(index: number): void {
    setHand(held === undefined ? { index, from } : undefined);
    if (held !== undefined && held !== index) onExchange(held, index);
  }
  return [held, pick];
}
