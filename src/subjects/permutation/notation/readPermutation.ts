import { isRun } from '../../../core/math/census.ts';
import { extent } from '../../../core/math/extent.ts';
import { hasRepeats } from '../../../core/math/hasRepeats.ts';
import { limits } from '../../../core/math/limits.ts';
import { cellsOf, hasWord } from '../../../core/notation/cells.ts';
import { ignoredLines } from '../../../core/notation/findBody.ts';
import { namesMoreThan } from '../../../core/notation/namesMoreThan.ts';
import { plainText } from '../../../core/notation/plainText.ts';
import { type CyclesProblem, readCycles } from '../../../core/notation/readCycles.ts';
import { failure, noting, type Reading } from '../../../core/notation/reading.ts';
import { areSeveral, readLists } from '../../../core/notation/readLists.ts';
import type { Written } from '../math/checkPermutation.ts';
import { fromAlgebra, type Rewritten } from './fromAlgebra.ts';

export type PermutationProblem =
  | CyclesProblem
  | { kind: 'unevenLines'; top: number; bottom: number }
  | { kind: 'cyclesOrTwoLine' | 'brokenArrow' | 'nestedLists' | 'otherOrder' };

export type PermutationNote =
  | { kind: 'asCycles' | 'asProduct' | 'asTwoLine' | 'asPairs' | 'asAlgebra' | 'rowOrCycle' }
  | { kind: 'sizeGiven'; size: number };

export type PermutationReading = Reading<Written, PermutationProblem, PermutationNote>;

const arrow = /(?<=\d"?) ?(?:\|?-{1,2}>|=>|[→↦⟶⟼]|:(?=[ \d]))(?= ?-?\d)/;
const pair = new RegExp(`(?<![\\d-])(-?\\d{1,13})"?${arrow.source} ?(-?\\d+)`, 'g');
const valueAt = /\p{L}{1,9}\((-?\d{1,13})\) ?= ?/gu;
const listAfterList = /[\]}][\s,]{0,99}[[{]/;
const listInList = /[[{]\s{0,9}[[{]/;
const opensCycle = /^[ \t"[]*\(/;

/** NumPy and R may wrap one list into two equal lines. In two-line notation these would share their numbers. */
function isWrapped(top: number[], bottom: number[]): boolean {
  const all = top.concat(bottom);
  return top.length > 2 && top.some((value, index) => value !== top[0] + index) && isRun(all, extent(all).least);
}

function arrange(rows: number[][]): PermutationReading {
  const [top, bottom] = rows;
  if (rows.length === 1) return { ok: true, value: { notation: 'oneLine', outputs: top }, notes: [] };
  if (rows.every(({ length }) => length === 2) && (rows.length > 2 || hasRepeats(top))) {
    const [inputs, outputs] = [0, 1].map((side) => rows.map((row) => row[side]));
    return { ok: true, value: { notation: 'twoLine', inputs, outputs }, notes: [{ kind: 'asPairs' }] };
  }
  if (rows.length === 2 && top.length === bottom.length && !isWrapped(top, bottom)) {
    return { ok: true, value: { notation: 'twoLine', inputs: top, outputs: bottom }, notes: [{ kind: 'asTwoLine' }] };
  }
  if (rows.length === 2 && Math.min(top.length, bottom.length) > limits.entries) return failure({ kind: 'tooMany' });
  if (areSeveral(rows)) return failure({ kind: 'several' });
  const outputs = rows.flat();
  if (rows.length === 2 && hasRepeats(outputs)) {
    return failure({ kind: 'unevenLines', top: top.length, bottom: bottom.length });
  }
  return { ok: true, value: { notation: 'oneLine', outputs }, notes: [{ kind: 'linesJoined' }] };
}

/** A program that prints cycles starts each at its least number, whereas the rows of a board start anywhere. */
function isBoard(rows: number[][]): boolean {
  return rows.every(({ length }) => length === rows[0].length) && rows.some((row) => row[0] !== extent(row).least);
}

function readRows(text: string): PermutationReading {
  // The brackets of a label such as σ(i) enclose no list.
  const lists = readLists(text.replace(/\((\p{L})\)/gu, '$1'));
  if (!lists.ok) return lists;
  const rows = lists.value;
  // SymPy and Sage write cycles as lists, which as one line or as two would be another permutation.
  if (rows.length > 1 && listAfterList.test(text) && !isBoard(rows) && !hasRepeats(rows.flat())) {
    return failure({ kind: 'nestedLists' });
  }
  const read = noting(lists.notes, arrange(rows));
  const mayBeCycle = rows.length === 1 && listInList.test(text) && !listAfterList.test(text);
  return read.ok && mayBeCycle ? { ...read, notes: [...read.notes, { kind: 'rowOrCycle' }] } : read;
}

/** Arrows are pairs even where there are only one or two, which as rows would read otherwise. */
function readArrows(text: string): PermutationReading {
  const lists = readLists(text.replace(pair, '\n$1 $2\n'));
  if (!lists.ok) return /[>→↦]/.test(text.replace(pair, '')) ? failure({ kind: 'brokenArrow' }) : lists;
  if (lists.value.some(({ length }) => length !== 2)) return failure({ kind: 'brokenArrow' });
  const [inputs, outputs] = [0, 1].map((side) => lists.value.map((row) => row[side]));
  return { ok: true, value: { notation: 'twoLine', inputs, outputs }, notes: lists.notes };
}

/** Two-line notation is also written in round brackets: then its two rows hold the same numbers. */
function readBracketed(lines: string[]): PermutationReading {
  const body = lines.join('\n');
  const rows = body.split(/[\n/;]/, 9).filter((row) => /\d/.test(row));
  if (rows.length === 2 && rows.every((row) => row.lastIndexOf('(') <= row.search(/\d/))) {
    const [top, bottom] = rows.map((row) => cellsOf(row.replace(/[()]/g, ' ')));
    const elements = new Set(top);
    const shared = bottom.filter((cell) => elements.has(cell)).length;
    if (shared > 0 && !rows[0].includes(')')) return readRows(body);
    if (shared === top.length && shared === bottom.length) return failure({ kind: 'cyclesOrTwoLine' });
  }
  const read = readCycles(body);
  if (!read.ok) return read;
  const kind = read.value.length > 1 ? 'asProduct' : 'asCycles';
  return { ok: true, value: { notation: 'cycles', cycles: read.value }, notes: [...read.notes, { kind }] };
}

/** Adds what a computer algebra system's call says beside its cycles. */
function withAlgebra(read: PermutationReading, { fixed, hasCycles, size }: Rewritten): PermutationReading {
  if (!read.ok) return read;
  const sized: PermutationNote[] = size ? [{ kind: 'sizeGiven', size }] : [];
  if (!hasCycles || read.value.notation !== 'cycles') return { ...read, notes: [...read.notes, ...sized] };
  const { cycles } = read.value;
  if (hasRepeats(cycles.flatMap((cycle) => [...new Set(cycle)]))) return failure({ kind: 'otherOrder' });
  if (fixed.some((place) => place > limits.entries)) return failure({ kind: 'tooMany' });
  const others = read.notes.filter(({ kind }) => kind !== 'asCycles' && kind !== 'asProduct');
  return {
    ok: true,
    value: { notation: 'cycles', cycles: [...cycles, ...fixed.map((place) => [place])] },
    notes: [...others, { kind: 'asAlgebra' }, ...sized],
  };
}

function readPlain(text: string): PermutationReading {
  const lines = text.replace(valueAt, '$1→').split(/\n[ \n]*/);
  const isTitle = (line: string): boolean => !/\d|\(\)/.test(line) || (hasWord(line) && /^[ "#>]*\p{L}/u.test(line));
  if (lines.some((line) => !isTitle(line) && arrow.test(line))) return readArrows(lines.join('\n'));
  const hasCycle = (line: string): boolean => opensCycle.test(line) || /\(\d+[ ,]+\d/.test(line);
  if (!lines.some((line) => hasCycle(line) || (!isTitle(line) && /\(-?\d|\d\)/.test(line)))) return readRows(text);
  const isData = (line: string): boolean => !isTitle(line) || hasCycle(line);
  const [start, end] = [lines.findIndex(isData), lines.findLastIndex(isData) + 1];
  const read = readBracketed(lines.slice(start, end));
  const titles = ignoredLines([...lines.slice(0, start), ...lines.slice(end)].map(cellsOf));
  return noting(titles, read);
}

/** Reads one-line, two-line or cycle notation, arrows or two columns. Whether it is a permutation is left to the check. */
export function readPermutation(text: string): PermutationReading {
  if (namesMoreThan(text, limits.entries)) return failure({ kind: 'tooMany' });
  const rewritten = fromAlgebra(text);
  const plain = plainText(rewritten.text, 2 * limits.entries);
  if (!plain.ok) return plain;
  const read = noting(plain.notes, withAlgebra(readPlain(plain.value), rewritten));
  const isTooLong = read.ok && read.value.notation !== 'cycles' && read.value.outputs.length > limits.entries;
  return isTooLong ? failure({ kind: 'tooMany' }) : read;
}
