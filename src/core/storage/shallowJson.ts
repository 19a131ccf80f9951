import * as v from 'valibot';

const deepestNesting = 64;

function isWithin(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => isWithin(inner, levels - 1));
}

/** Any JSON that can be written out again. JSON.parse takes nesting that would overflow the stack of JSON.stringify. */
export const shallowJson = v.pipe(
  v.unknown(),
  v.check((value) => isWithin(value, deepestNesting)),
);
