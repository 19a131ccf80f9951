/**
 * The counter 2^twos · 3^threes, which starts at 1. Up doubles it and down halves it; right triples it and left
 * divides it by three. It is 1 exactly when the blank is back where it began.
 */
export function blankCounter(moves: string): { twos: number; threes: number } {
  const count = (letter: string): number => moves.split(letter).length - 1;
  return { twos: count('U') - count('D'), threes: count('R') - count('L') };
}
