import { limits } from '../../../core/math/limits.ts';
import { range } from '../../../core/math/range.ts';

/** A text in the book's notation. `fixed` are places that it must act on, though its cycles may not name them. */
export type Rewritten = { text: string; fixed: number[]; hasCycles: boolean; size?: number };

const call =
  /\b(Permutation(?:GroupElement)?|Cycle|cperm)\(([^()]*(?:\([^()]*\)[^()]*)*)\)((?:\([^()]*\))*)|\bCycles\[\{([\d\s,{}]*)\}\]/g;
const sizeGiven = /,? ?\bsize ?= ?(\d+)/;
const innermost = /[[({]([^[\](){}]*)[\])}]/g;

/** Rewrites what SymPy, Sage, OSCAR and Mathematica print. A call that is not understood is left as it stands. */
export function fromAlgebra(source: string): Rewritten {
  const found: Omit<Rewritten, 'text'> = { fixed: [], hasCycles: false };

  function rewrite(whole: string, name?: string, inside = '', more = '', mathematica = ''): string {
    const size = Number(sizeGiven.exec(inside)?.[1] ?? 0);
    const given = inside.replace(sizeGiven, '').trim();
    if (/[^\d\s,'"()[\]]/.test(given + more)) return whole;
    if (name !== 'cperm' && /^\[[\d\s,]+\]$/.test(given)) {
      if (size === 0 || more) return whole;
      const entries = given.match(/\d+/g) ?? [];
      found.size = size;
      return `[${[entries, range(entries.length, Math.min(size - 1, limits.entries))].flat().join(', ')}]`;
    }
    // Only SymPy takes bare numbers or a size, and it counts from 0.
    const isBare = name !== undefined && name !== 'cperm' && /^[\d\s,]*$/.test(given);
    if (isBare || size > 0) found.fixed.push(0, Math.max(0, size - 1));
    if (size > 0) found.size = size;
    const written = `${isBare ? `(${given})` : given}${more}${mathematica}`;
    const cycles = Array.from(written.matchAll(innermost), ([, cycle]) => cycle.match(/\d+/g) ?? []);
    if (/\d/.test(written.replace(innermost, ''))) return whole;
    for (const cycle of cycles) if (cycle.length === 1) found.fixed.push(Number(cycle[0]));
    found.hasCycles = true;
    const moved = cycles.filter(({ length }) => length > 1).map((cycle) => cycle.join(' '));
    return `(${moved.join(')(')})`;
  }

  const text = source.replace(call, rewrite);
  return { ...found, text };
}
