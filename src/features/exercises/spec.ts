/** All that names an instance. The seed is a whole number below `seedBound`. */
export type Spec = { kind: string; version: number; size: number; seed: number };

export const seedBound = 2 ** 32;

/** A seed that depends on nothing but the text: the FNV-1a hash of its UTF-8. */
export function seedOf(text: string): number {
  return new TextEncoder().encode(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

export function keyOf({ kind, version, size, seed }: Spec): string {
  return [kind, version, size, seed].join('/');
}

/** Why a kind cannot give this instance, if it cannot. */
export function specObstacle(
  kind: { name: string; version: number; sizes: number[] },
  spec: Spec,
): 'foreign' | 'newer' | undefined {
  if (spec.kind !== kind.name) return 'foreign';
  return spec.version > kind.version || !kind.sizes.includes(spec.size) ? 'newer' : undefined;
}
