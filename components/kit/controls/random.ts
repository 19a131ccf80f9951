/** A whole number from 0 to bound − 1, for buttons such as Shuffle. The result goes into a field as text. */
export function randomBelow(bound: number): number {
  return Math.floor(Math.random() * bound);
}
