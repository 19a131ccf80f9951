import { image, placesOf } from './permutation.ts';

/** `place` is the place just reached. */
export type ArrowStep = {
  label: 'open' | 'follow' | 'close';
  place: number;
};

type Walk = Generator<ArrowStep, number[][]>;

/** Splits p into disjoint cycles, those of length 1 included. */
export function* followArrows(p: number[]): Walk {
  const cycles: number[][] = [];
  const visited = new Set<number>();
  for (const start of placesOf(p)) {
    if (visited.has(start)) continue;
    const cycle = [start];
    yield { label: 'open', place: start };

    let place = image(p, start);
    while (place !== start) {
      cycle.push(place);
      visited.add(place);
      yield { label: 'follow', place };
      place = image(p, place);
    }
    cycles.push(cycle);
    yield { label: 'close', place };
  }
  return cycles;
}
