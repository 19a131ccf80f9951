import { type Batch, batch } from './findings.ts';
import { limits } from './limits.ts';

/** `Place` is a cell in a grid, and a place number in a row. `places` lists the first few only. */
export type CensusFinding<Place> =
  | { kind: 'repeated'; value: number; count: number; places: Place[] }
  | { kind: 'outOfRange'; value: number; first: number; last: number; places: Place[] }
  | { kind: 'missing'; value: number };

const placesListed = 32;

/** How the values differ from holding each of first, first + 1, … exactly once. */
export function census<Place>(
  values: ArrayLike<number>,
  first: number,
  placeOf: (index: number) => Place,
): Batch<CensusFinding<Place>>[] {
  const last = first + values.length - 1;
  const counts = new Uint32Array(values.length);
  const outOfRange = batch<CensusFinding<Place>>([]);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (Number.isInteger(value) && first <= value && value <= last) counts[value - first]++;
    else if (outOfRange.total++ < limits.findings) {
      outOfRange.listed.push({ kind: 'outOfRange', value, first, last, places: [placeOf(index)] });
    }
  }

  const missing = batch<CensusFinding<Place>>([]);
  const repeated = batch<CensusFinding<Place>>([]);
  const placesByValue = new Map<number, Place[]>();
  counts.forEach((count, offset) => {
    const value = first + offset;
    if (count === 0 && missing.total++ < limits.findings) missing.listed.push({ kind: 'missing', value });
    if (count > 1 && repeated.total++ < limits.findings) {
      const places: Place[] = [];
      placesByValue.set(value, places);
      repeated.listed.push({ kind: 'repeated', value, count, places });
    }
  });

  for (let index = 0; repeated.total > 0 && index < values.length; index++) {
    const places = placesByValue.get(values[index]);
    if (places && places.length < placesListed) places.push(placeOf(index));
  }
  return [repeated, outOfRange, missing];
}

/** Whether the values are first, first + 1, … in some order. */
export function isRun(values: ArrayLike<number>, first: number): boolean {
  return census(values, first, (index) => index).every(({ total }) => total === 0);
}
