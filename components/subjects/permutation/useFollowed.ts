import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { placesOf } from '../../../src/subjects/permutation/math/permutation.ts';
import { useLink } from '../../kit/share/useLinked.ts';
import type { Picking } from './Picks.tsx';

/** The place whose card the reader is following, and the buttons that choose it. */
export function useFollowed(p: number[], opening: number): [number, Picking] {
  const [wanted, setWanted] = useState(opening);
  const places = placesOf(p);
  const chosen = Math.max(0, places.indexOf(wanted));
  const names = places.map((place) => `Follow ${place}`);
  useLink('followed', places[chosen], v.picklist(places), setWanted);
  return [places[chosen], { names, chosen, onPick: (index) => setWanted(places[index]) }];
}
