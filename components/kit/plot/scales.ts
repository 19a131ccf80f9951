// d3-scale does the same, and the tests compare with it, but it brings 9 kB of colours and formats to each chapter.
import { range } from '../../../src/core/math/range.ts';

type Interval = [number, number];

/** Maps the ends of a domain to those of a stretch of the picture. A domain of one point goes to the middle. */
export function scaleOnto([from, to]: Interval, axis: { domain: Interval; log?: boolean }): (value: number) => number {
  const warp = axis.log ? Math.log : Number;
  const [least, greatest] = axis.domain.map((end) => warp(end));
  return (value) => {
    const share = least === greatest ? 0.5 : (warp(value) - least) / (greatest - least);
    // Rounded, so that the build and the browser draw the very same picture.
    return Math.round((from * (1 - share) + to * share) * 100) / 100;
  };
}

/** The multiples in a domain of whichever of 1, 2 and 5 times a power of ten is nearest in ratio to a fifth of it. */
export function roundTicks([least, greatest]: Interval): number[] {
  if (least > greatest) return roundTicks([greatest, least]).reverse();
  const fifth = (greatest - least) / 5;
  if (!(fifth > 0 && Number.isFinite(fifth))) return least === greatest ? [least] : [];
  const power = Math.floor(Math.log10(fifth));
  const digit = [1, 2, 5].find((low, index) => fifth / 10 ** power < Math.sqrt(low * [2, 5, 10][index])) ?? 10;
  const first = Math.floor(least / (digit * 10 ** power));
  // Written out in decimal, since 3 × 0.1 is not 0.3. No domain holds more than nine.
  const ticks = range(0, 10).map((k) => Number(`${(first + k) * digit}e${power}`));
  return [...new Set(ticks)].filter((tick) => least <= tick && tick <= greatest);
}
