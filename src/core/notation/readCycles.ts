import { extent } from '../math/extent.ts';
import { hasRepeats } from '../math/hasRepeats.ts';
import { limits } from '../math/limits.ts';
import { cellsOf, wholeNumbers } from './cells.ts';
import { excerpt, failure, type Reading } from './reading.ts';

export type CyclesProblem = { kind: 'unmatchedBracket' } | { kind: 'outsideCycles' | 'digitsOrNumber'; text: string };

const cycle = /\(([^()]*)\)/g;

/** (123) is the cycle (1 2 3), unless something suggests that numbers of several digits are in use. */
function separate(written: string[][]): Reading<string[][], CyclesProblem> {
  const isRun = (cells: string[]): boolean => cells.length === 1 && /^\d{2,}$/.test(cells[0]);
  const runs = written.filter(isRun).flat();
  const spaced = written.filter(({ length }) => length > 1).flat();
  if (runs.length === 0 || spaced.some(({ length }) => length > 1)) return { ok: true, value: written, notes: [] };
  const mayBeDigits = (run: string): boolean => !/^[1-9]\d*0/.test(run);
  // Beside spaced cycles, a lone number whose digits repeat is a fixed point, as SymPy marks the size.
  const mayBeCycle = (run: string): boolean => mayBeDigits(run) && !hasRepeats(run);
  const doubtful = spaced.length > 0 ? runs.find(mayBeCycle) : runs.find((run) => !mayBeDigits(run));
  if (doubtful) return failure({ kind: 'digitsOrNumber', text: excerpt(doubtful) });
  if (spaced.length > 0) return { ok: true, value: written, notes: [] };
  if (runs.join('').length > limits.entries) return failure({ kind: 'tooMany' });
  const value = written.map((cells) => (isRun(cells) ? [...cells[0]] : cells));
  return { ok: true, value, notes: [{ kind: 'digitsApart' }] };
}

/** A product of cycles in round brackets, with or without signs of composition between them. */
export function readCycles(text: string): Reading<number[][], CyclesProblem> {
  const outside = text.replace(cycle, ' ');
  if (/[()]/.test(outside)) return failure({ kind: 'unmatchedBracket' });
  const stray = outside.match(/[^\s,;."[\]∘◦○·⋅*o][^\s,;."[\]∘◦○·⋅*]*/);
  if (stray) return failure({ kind: 'outsideCycles', text: excerpt(stray[0]) });

  const written = separate(Array.from(text.matchAll(cycle), ([, inside]) => cellsOf(inside)));
  if (!written.ok) return written;
  const elements = wholeNumbers(written.value.flat());
  if (!elements.ok) return elements;
  const { least, greatest } = extent(elements.value);
  if (Math.max(greatest, 1) - Math.min(least, 1) >= limits.entries) return failure({ kind: 'tooMany' });
  let taken = 0;
  const value = written.value.map(({ length }) => {
    taken += length;
    return elements.value.slice(taken - length, taken);
  });
  return { ok: true, value, notes: written.notes };
}
