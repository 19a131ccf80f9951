export function hasRepeats(values: readonly unknown[] | string): boolean {
  return new Set<unknown>(values).size < values.length;
}
