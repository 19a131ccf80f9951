import { extent } from '../../../core/math/extent.ts';
import { range } from '../../../core/math/range.ts';
import { image } from './image.ts';

/** Both permutations on the shortest run that holds them, so that they can be composed. The new places are fixed. */
export function onOneRun(p: number[], q: number[]): [number[], number[]] {
  const { least, greatest } = extent([...p, ...q]);
  const widened = (short: number[]): number[] => range(least, greatest).map((place) => image(short, place));
  return [widened(p), widened(q)];
}
