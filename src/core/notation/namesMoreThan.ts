const titles = /^(?:(?:[^\n]{0,200}\p{L}{3}[^\n]{0,200})?\r?\n){0,20}/u;

/**
 * Whether the text has more different numbers than the limit. No notation for a permutation or for
 * queens within the limit has, whatever its brackets and arrows, so this refuses them all unparsed.
 */
export function namesMoreThan(text: string, limit: number): boolean {
  if (text.length < 2 * limit) return false;
  // Numbers that share a slot count as one, which errs on the side of reading.
  const seen = new Uint8Array(2 * limit);
  let different = 0;
  let slot = -1;
  let inFraction = false;
  for (let index = titles.exec(text.slice(0, 9999))?.[0].length ?? 0; index <= text.length; index++) {
    const digit = index < text.length ? text.charCodeAt(index) - 48 : -1;
    if (digit >= 0 && digit <= 9) {
      if (!inFraction) slot = (Math.max(slot, 0) * 10 + digit) % seen.length;
      continue;
    }
    inFraction = text[index] === '.';
    if (slot >= 0 && !seen[slot]) {
      seen[slot] = 1;
      if (++different > limit) return true;
    }
    slot = -1;
  }
  return false;
}
