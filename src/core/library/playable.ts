/** The runs that are small enough to open in their chapter's own figure. */
export const playedAs = new WeakMap<object, { algorithm: string; input: string }>();

/** `algorithm` names a figure in the subject's `players.tsx`, and `largest` is the greatest order or row that it takes. */
export function playable<Run extends object>(
  algorithm: string,
  largest: number,
  input: number | number[],
  run: Run,
): Run {
  const fits = Array.isArray(input)
    ? input.length > 1 && input.length <= largest && Math.min(...input) === 1
    : input <= largest;
  if (fits) playedAs.set(run, { algorithm, input: [input].flat().join(' ') });
  return run;
}
