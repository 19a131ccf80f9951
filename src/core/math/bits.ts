// A small set of numbers is held as the binary digits of one integer.

/** Adds up the digits in pairs, then in fours and then in bytes, with no branch for the processor to guess. */
export function countBits(set: number): number {
  const pairs = (set - ((set >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The least member of a set that is not empty. */
export function lowestBit(set: number): number {
  return 31 - Math.clz32(set & (0 - set));
}
