import { largestPlayed, type Played } from '../picture/schema.ts';

/** The runs that are small enough to open in their chapter's own figure. */
export const playedAs = new WeakMap<object, { algorithm: Played; input: string }>();

export function playable<Run extends object>(algorithm: Played, input: number | number[], run: Run): Run {
  const fits = Array.isArray(input)
    ? input.length > 1 && input.length <= largestPlayed[algorithm] && Math.min(...input) === 1
    : input <= largestPlayed[algorithm];
  if (fits) playedAs.set(run, { algorithm, input: [input].flat().join(' ') });
  return run;
}
