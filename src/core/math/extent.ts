/** The least and the greatest value. Spreading a million values into Math.min would overflow the stack. */
export function extent(values: ArrayLike<number>): { least: number; greatest: number } {
  let least = Infinity;
  let greatest = -Infinity;
  for (let index = 0; index < values.length; index++) {
    least = Math.min(least, values[index]);
    greatest = Math.max(greatest, values[index]);
  }
  return { least, greatest };
}
