/** The perfect shuffle that interleaves the two halves of a deck, and keeps the top card on top. */
export function riffle(places: number[]): number[] {
  const upper = Math.ceil(places.length / 2);
  return places.map((_, index) => places[index < upper ? 2 * index : 2 * (index - upper) + 1]);
}
