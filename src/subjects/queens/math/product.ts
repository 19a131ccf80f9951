/** Replaces each queen of `outer` with a copy of `inner`. Both list their columns, counted from 1. */
export function product(outer: number[], inner: number[]): number[] {
  return outer.flatMap((block) => inner.map((column) => (block - 1) * inner.length + column));
}
