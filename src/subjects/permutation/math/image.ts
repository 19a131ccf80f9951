import { firstPlace, type OneLine } from './permutation.ts';

/** p(place). A number outside the run of p stays where it is. */
export function image(p: OneLine, place: number): number {
  return p[place - firstPlace(p)] ?? place;
}
