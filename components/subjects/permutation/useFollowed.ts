import { useState } from 'preact/hooks';
import { placesOf } from '../../../src/subjects/permutation/math/placesOf.ts';
import { isOneOf } from '../../kit/share/accept.ts';
import type { LinkedProps } from '../../kit/share/Linked.tsx';
import type { Picking } from './Picks.tsx';

/** The place whose card the reader is following, the buttons that choose it, and its part in a link. */
export function useFollowed(p: number[], opening: number): [number, Picking, LinkedProps<number>] {
  const [wanted, setWanted] = useState(opening);
  const places = placesOf(p);
  const chosen = Math.max(0, places.indexOf(wanted));
  const names = places.map((place) => `Follow ${place}`);
  const linked = { name: 'followed', value: places[chosen], accepts: isOneOf(places), onRestore: setWanted };
  return [places[chosen], { names, chosen, onPick: (index) => setWanted(places[index]) }, linked];
}
