/** The shuffle that moves the top half of a deck to the bottom. A middle card counts with the lower half. */
export function cut(places: number[]): number[] {
  const lower = Math.ceil(places.length / 2);
  return places.map((_, index) => places[(index + lower) % places.length]);
}
