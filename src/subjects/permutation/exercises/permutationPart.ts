import { commonSlips } from '../../../core/exercise/common.ts';
import type { Finding } from '../../../core/exercise/kind.ts';
import type { Read } from '../../../core/exercise/marking.ts';
import { type Part, refused, taken } from '../../../core/exercise/part.ts';
import { sayLeftOut, sayReadAs, sayStray } from '../../../core/exercise/words.ts';
import { isRun } from '../../../core/math/census.ts';
import { hasRepeats } from '../../../core/math/hasRepeats.ts';
import { range } from '../../../core/math/range.ts';
import { counted, numeral } from '../../../core/words/phrases.ts';
import { fromCycles } from '../math/cycles.ts';
import { readPermutation } from '../notation/readPermutation.ts';
import { sayPermutationProblem } from '../words/check.ts';
import { sayPermutationFormat, sayRoundBrackets } from '../words/exercises.ts';
import { sayCycles, sayOneLine, sayRow } from '../words/notation.ts';
import { permutationSlips } from '../words/slips.ts';
import { type Attempt, bracketedRow } from './attempt.ts';

/** `name` is a pattern for what the question calls the permutation. No other name may stand before it. */
type Asked = { n: number; label?: string; name?: string; format?: string };

const isInOrder = (row: number[], n: number): boolean => `${row}` === `${range(1, n)}`;

function repeatIn(values: number[]): Finding | undefined {
  const twice = values.find((value, index) => value > 0 && values.indexOf(value) < index);
  const message = `${twice} appears twice. Each number must appear once.`;
  return twice ? { slip: permutationSlips.notAPermutation, message } : undefined;
}

function fromImages(images: number[], n: number): Read<Attempt> {
  if (images.length > n) return refused(`This has ${images.length} entries, and ${n} are wanted.`);
  const given = images.filter(Boolean).length;
  const message = `You have given ${counted(given, 'entry', 'entries')} of the ${n}.`;
  return taken({
    images,
    flaw: repeatIn(images) ?? (given < n ? { slip: commonSlips.unfinished, message } : undefined),
  });
}

function fromColumns(inputs: number[], outputs: number[], n: number): Read<Attempt> {
  if (hasRepeats(inputs)) return refused('One place is given two images. Give each place once.');
  const given = range(1, n).map((place) => outputs[inputs.indexOf(place)] ?? 0);
  // Arrows may leave out the fixed points, as cycles do.
  const isClosed = outputs.every((value) => inputs.includes(value));
  return fromImages(isClosed ? given.map((value, index) => value || index + 1) : given, n);
}

/** The text without its name, and with the signs that the checker reads. */
function bare(text: string, name: string): string {
  const plain = text
    .replace(new RegExp(`(?:${name})\\((\\d+)\\) ?= ?`, 'gi'), '$1→')
    .replace(new RegExp(`^(?:${name}) ?[=:]\\s*`, 'i'), '')
    .replace(/^(?:e|id|(?:the )?identity)$/i, '()')
    .replace(/,? and (?=\d+$|\d+ ?→ ?\d+$)/i, ', ')
    .replace(/(?<=\)) ?o ?(?=\()/g, '')
    .replace(/(?<=\)) and (?=\()/gi, ', ')
    .replaceAll('&', ' ');
  if (/^\d+(?:-\d+){3,}$/.test(plain)) return plain.replaceAll('-', ' ');
  return /^(?:\d+ ?= ?\d+(?:[\s,;]+|$)){2,}$/.test(plain) ? plain.replaceAll('=', '→') : plain;
}

const isList = (text: string): boolean => /\)\s*[,;\n]\s*\(/.test(text);

/** Why these cycles may not mean what they say, if there is a reason. */
function doubtAbout(cycles: number[][], text: string, mayOverlap: boolean): string | undefined {
  const closed = cycles.find(hasRepeats);
  if (closed)
    return `${sayCycles([closed])} has a number twice. A cycle names each once, and does not end on its first.`;
  const places = cycles.flat();
  if (!hasRepeats(places)) return undefined;
  if (!mayOverlap) return 'These cycles overlap. Multiply them out, or write the images in order.';
  const lone = cycles.find(([place, other]) => !other && places.indexOf(place) !== places.lastIndexOf(place));
  if (lone) return `${sayCycles([lone])} stands alone and in another cycle too. Leave out counts and labels.`;
  return isList(text)
    ? 'These cycles overlap, and could be a list or a product. Write a product with nothing between its factors.'
    : undefined;
}

function readAttempt(
  written: string,
  { n, name = 'p', format = sayPermutationFormat() }: Asked,
  mayOverlap = false,
): Read<Attempt> {
  const text = bare(written, name);
  const stray = text.match(/[^\d\s,;:./()[\]{}∘*·→]+/);
  if (stray) return refused(sayStray(text.slice(stray.index), format));
  const read = readPermutation(text.replace(/^\{(\(.*\))\}$/, '$1'));
  if (!read.ok) return refused(sayPermutationProblem(read.problem));
  const leftOut = sayLeftOut(read.notes);
  if (leftOut) return refused(leftOut);

  const { value } = read;
  const rows =
    value.notation === 'cycles' ? value.cycles : 'inputs' in value ? [value.inputs, value.outputs] : [value.outputs];
  const outside = rows.flat().find((entry) => entry < 1 || entry > n);
  if (outside !== undefined) return refused(`Only the numbers 1 to ${n} are in use, and not ${numeral(outside)}.`);
  if (value.notation === 'oneLine') {
    // 4/5 or [4 5] within a row may be a doubt about two entries.
    return /\/|.[[{]/.test(text) ? refused(sayStray(text, format)) : fromImages(value.outputs, n);
  }
  if (value.notation === 'twoLine') {
    // Two rows might be two guesses, or one row that is broken.
    const isPlain = /[→:]/.test(text) || rows.some((row) => isInOrder(row, n));
    return isPlain
      ? fromColumns(value.inputs, value.outputs, n)
      : refused(`In two-line notation, write 1 to ${n} in order on the top line.`);
  }
  // A function may be given as its n pairs, which look like transpositions.
  const [inputs, outputs] = [0, 1].map((side) => rows.map((pair) => pair[side]));
  const isGraph = isList(text) && rows.length === n && rows.every(({ length }) => length === 2) && isRun(outputs, 1);
  if (isGraph && !mayOverlap) return fromColumns(inputs, outputs, n);
  const doubt = doubtAbout(rows, text, mayOverlap);
  return doubt ? refused(doubt) : taken({ images: fromCycles(rows, 1, n), cycles: rows });
}

/** Cycles are given back as they were written: to multiply them out might be to answer the question. */
function sayAttempt({ images, cycles }: Attempt): string {
  if (cycles) return sayReadAs(`${cycles.length > 1 ? 'the product' : 'the cycle'} ${sayCycles(cycles)}`);
  return sayReadAs(sayOneLine(images).replace(/\b0\b/g, '?'));
}

/** A permutation of 1 to n in any notation. It may be unfinished, or repeat a number. */
export function permutationPart(asked: Asked): Part<Attempt> {
  return {
    field: { label: asked.label ?? 'Your answer', format: asked.format ?? sayPermutationFormat() },
    read: (text) => readAttempt(text, asked),
    say(attempt) {
      const row = bracketedRow(attempt);
      return `${sayAttempt(attempt)}${row ? ` ${sayRoundBrackets(row)}` : ''}`;
    },
  };
}

/** A row of cards or tiles, which has no other notation. So its round brackets mean no cycle. */
export function rowPart(n: number, format: string): Part<Attempt> {
  return {
    field: { label: 'Your answer', format },
    read(text) {
      const row = text.replace(/^\((.*)\)$/s, '$1').replace(/(?<=\d)\n(?=\d)/g, ' ');
      return /[()→]/.test(row) ? refused(sayStray(text, format)) : readAttempt(row, { n, name: 'row', format });
    },
    say: ({ images }) => sayReadAs(sayRow(images)),
  };
}

export type Product = { images: number[]; cycles: number[][] };

/** The same, where it must be written in cycles. */
export function productPart(n: number, format: string): Part<Product> {
  return {
    field: { label: 'Your answer', format },
    read(text) {
      const read = readAttempt(text, { n, format }, true);
      if (!read.ok) return read;
      const { images, cycles } = read.value;
      return cycles ? taken({ images, cycles }) : refused(`This is not a product of cycles. ${format}`);
    },
    say: sayAttempt,
  };
}
