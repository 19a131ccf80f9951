import { extent } from '../../../core/math/extent.ts';
import { hasWord } from '../../../core/notation/cells.ts';
import { ignoredLines } from '../../../core/notation/findBody.ts';
import { isNotText } from '../../../core/notation/isNotText.ts';
import { plainSigns } from '../../../core/notation/plainText.ts';
import { failure, type Reading } from '../../../core/notation/reading.ts';
import type { Written } from '../../permutation/math/checkPermutation.ts';
import {
  type PermutationNote,
  type PermutationReading,
  readPermutation,
} from '../../permutation/notation/readPermutation.ts';
import { mostPoints } from '../math/element.ts';
import { mostGenerators } from '../math/Group.ts';

export type Named = { name: string; written: Written };

export type GeneratorsProblem =
  | { kind: 'unreadGenerator'; name: string; cause: Extract<PermutationReading, { ok: false }>['problem'] }
  | { kind: 'sameName'; name: string };

/** Room for the most generators on the most points, with names and remarks. */
const longestText = 20 * mostGenerators * mostPoints;

/** A spreadsheet's error, such as #N/A, is no comment, and no NaN is a name: each stands where a number should. */
const comment = /(?:#(?![A-Z/0]+[!?]|N\/A)|\/\/).*/g;
const naming =
  /^(?!NaN|[Ii]nf\b|nan\b)(\p{L}[\p{L}\p{N}_+'′-]{0,19}) ?(?::?= ?|[:,;\t]\s?(?=[([\d])|(?<=^.) (?=[([\d]))/u;
/** Markdown's fence, and the line by which a spreadsheet names its delimiter. */
const packing = /^ ?(?:(?:```|~~~)\w{0,20}|"?sep=.{1,8}) ?$/gm;
const wrappings = [
  /(?:\b\w+ ?:?= ?)?\b(?:Permutation)?Group ?\(([\s\S]*)\)[;\s]*$/,
  /(?:\b\w+ ?:?= ?)?\bPermutationGroup ?\[\s*\{([\s\S]*)\}\s*\]\s*$/,
  /(?:\b\w+ ?:?= ?)?[<⟨〈]([^<>⟨⟩]*)[>⟩〉][.\s]*$/,
  /(?:\b\w+ ?:?= ?|^\s*)[[{](\s*(?:[[("']|Permutation)[\s\S]*)[\]}][;\s]*$/m,
];

/** The text without `Group(…)`, angle brackets or a list's brackets round all the generators. */
function unwrapped(text: string): string {
  return wrappings.reduce(
    (rest, wrapping) =>
      rest.replace(wrapping, (whole, inside: string) => (piecesOf(inside).isBalanced ? `\n${inside}` : whole)),
    text,
  );
}

/**
 * Cuts a text where no bracket is open: at a semicolon after a bracket or a list, at a comma after a bracket, and at the end of a line. Where
 * commas or semicolons part the generators, a line that begins with a cycle goes on from the one before.
 */
function piecesOf(text: string): { pieces: string[]; isBalanced: boolean } {
  const isPunctuated = /\)["']?\s*(?:,\s*["']?[(\p{L}]|;)/u.test(text);
  const pieces: string[] = [];
  let [depth, start, isBalanced] = [0, 0, true];
  for (const { 0: sign, index } of text.matchAll(
    /[[({]|[\])}]|(?<=[\])]["']? ?)(?:,|;+| and )|(?<=\d[ ,]+\d+ ?);|\n/g,
  )) {
    if ('[({'.includes(sign)) depth++;
    else if ('])}'.includes(sign)) isBalanced &&= --depth >= 0;
    else if (depth <= 0) {
      const piece = text.slice(start, index);
      const isWrapped =
        /=\s*$/.test(piece) || (isPunctuated && /\)\s*$/.test(piece) && /^\s*\(/.test(text.slice(index, index + 99)));
      if (sign === '\n' && isWrapped) continue;
      pieces.push(piece);
      start = index + sign.length;
    }
  }
  return { pieces: [...pieces, text.slice(start)], isBalanced: isBalanced && depth === 0 };
}

/** Unnamed generators take the letters a, b, c, … that are free, and then g27, g28, …. */
function freeName(taken: Set<string | undefined>): string {
  let name = 'a';
  for (let number = 2; taken.has(name); number++) name = number <= 26 ? (number + 9).toString(36) : `g${number}`;
  taken.add(name);
  return name;
}

function pointsIn(written: Written): number[] {
  return written.notation === 'cycles' ? [1, ...written.cycles.flat()] : written.outputs;
}

/** Reads permutations, each with a name or without, in any notation that fits on a line, or as GAP, Sage and SymPy list them. */
export function readGenerators(text: string): Reading<Named[], GeneratorsProblem, PermutationNote> {
  if (text.length > longestText) return failure({ kind: 'tooMany' });
  if (isNotText(text)) return failure({ kind: 'notText' });
  const plain = plainSigns(text).replace(packing, '');
  const remarks = [...(plain.match(comment) ?? [])];
  const pieces = piecesOf(unwrapped(plain.replace(comment, '')))
    .pieces.map((piece) => piece.replace(/\s*\n\s*/g, ' ').replace(/^[\s,;"']+|[\s,;"']+$/g, ''))
    .filter(Boolean);
  if (pieces.length === 0) return failure({ kind: 'empty' });
  if (pieces.length > 2 * mostGenerators) return failure({ kind: 'tooMany' });

  const taken = new Set(pieces.map((piece) => naming.exec(piece)?.[1]));
  const generators: Named[] = [];
  const notes = new Map<string, Extract<PermutationReading, { ok: true }>['notes'][number]>();
  for (const piece of pieces) {
    const [prefix = '', given] = naming.exec(piece) ?? [];
    const read = readPermutation(piece.slice(prefix.length));
    if (
      !read.ok &&
      read.problem.kind === 'noNumbers' &&
      hasWord(piece.slice(prefix.length)) &&
      !given &&
      !/[([]/.test(piece)
    ) {
      remarks.push(piece);
      continue;
    }
    const name = given ?? freeName(taken);
    if (!read.ok) return failure({ kind: 'unreadGenerator', name, cause: read.problem });
    if (generators.some((other) => other.name === name)) return failure({ kind: 'sameName', name });
    generators.push({ name, written: read.value });
    for (const note of read.notes) notes.set(JSON.stringify(note), note);
  }
  if (generators.length === 0) return failure({ kind: 'noNumbers' });
  const { least, greatest } = extent(generators.flatMap(({ written }) => pointsIn(written)));
  if (generators.length > mostGenerators || greatest - least >= mostPoints) return failure({ kind: 'tooMany' });
  const kept = [...notes.values()].filter(({ kind }) => kind !== 'asCycles');
  return { ok: true, value: generators, notes: [...ignoredLines(remarks.map((remark) => [remark])), ...kept] };
}
