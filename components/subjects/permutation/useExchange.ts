import { useState } from 'preact/hooks';
import { exchangeEntries } from '../../../src/subjects/permutation/math/exchangeEntries.ts';

/** Lets the reader choose two cards of a row to exchange. Gives the index of the first, while it waits for the second. */
export function useExchange(
  row: number[],
  onExchange: (row: number[]) => void,
): [held: number | undefined, pick: (index: number) => void] {
  const [hand, setHand] = useState<{ index: number; row: string }>();
  // A card that was taken from another row is dropped.
  const held = hand?.row === row.join() ? hand.index : undefined;

  function pick(index: number): void {
    setHand(held === undefined ? { index, row: row.join() } : undefined);
    if (held !== undefined && held !== index) onExchange(exchangeEntries(row, held, index));
  }
  return [held, pick];
}
