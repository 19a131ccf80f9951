import { pairsUpTo, upTo } from '../../../brute.ts';
import { bracketed, cyclesIn } from './rows.ts';

const isInverted = (p, [i, j]) => p[i - 1] > p[j - 1];

export function slips({ p }, answer) {
  const pairs = cyclesIn(answer);
  const neighbours = pairs.filter(([i, j]) => j === i + 1);
  return {
    listedByValue: bracketed(pairs.map((pair) => pair.map((place) => p[place - 1]))),
    missedAnInversion: bracketed(pairs.filter((pair) => pair !== neighbours[0])),
    neighboursOnly: bracketed(neighbours),
    notAnInversion: bracketed([...pairs, pairsUpTo(p.length).find((pair) => !isInverted(p, pair))]),
  };
}

export const candidates = ({ p }) =>
  upTo(63).map((bits) => [
    bracketed(pairsUpTo(4).filter((_, k) => (bits >> k) & 1)),
    pairsUpTo(4).every((pair, k) => isInverted(p, pair) === Boolean((bits >> k) & 1)),
  ]);
