import { commonSlips } from '../../../core/exercise/common.ts';
import type { Finding } from '../../../core/exercise/kind.ts';
import type { Read } from '../../../core/exercise/marking.ts';
import { type Part, refused, taken } from '../../../core/exercise/part.ts';
import { pairsIn } from '../../../core/exercise/parts/cells.ts';
import { sayLeftOut, sayReadAs, sayStray } from '../../../core/exercise/words.ts';
import { isRun } from '../../../core/math/census.ts';
import { range } from '../../../core/math/range.ts';
import { counted, numeral } from '../../../core/words/phrases.ts';
import { fromCycles } from '../math/cycles.ts';
import { readPermutation } from '../notation/readPermutation.ts';
import { sayPermutationProblem } from '../words/check.ts';
import { sayPermutationFormat, sayRoundBrackets } from '../words/exercises.ts';
import { sayCycles, sayOneLine } from '../words/notation.ts';
import { permutationSlips } from '../words/slips.ts';
import { type Attempt, bracketedRow } from './attempt.ts';

/** `name` is a pattern for what the question calls the permutation. No other name may stand before it. */
type Asked = { n: number; label?: string; name?: string; format?: string };

const hasRepeats = (values: number[]): boolean => new Set(values).size < values.length;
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
    .replaceAll('&', ' ');
  if (/^\d+(?:-\d+){3,}$/.test(plain)) return plain.replaceAll('-', ' ');
  return /^(?:\d+ ?= ?\d+(?:[\s,;]+|$)){2,}$/.test(plain) ? plain.replaceAll('=', '→') : plain;
}

function readAttempt(written: string, { n, name = 'p', format = sayPermutationFormat() }: Asked): Read<Attempt> {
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
  if (value.notation === 'oneLine') return fromImages(value.outputs, n);
  if (value.notation === 'twoLine') {
    // Two rows might be two guesses, or one row that is broken.
    const isPlain = /[→:]/.test(text) || rows.some((row) => isInOrder(row, n));
    return isPlain
      ? fromColumns(value.inputs, value.outputs, n)
      : refused(`In two-line notation, write 1 to ${n} in order on the top line.`);
  }
  if (/\)\s*[,;\n]\s*\(/.test(text) && hasRepeats(rows.flat())) {
    // A function may be given as its n pairs, which look like transpositions.
    const pairs = pairsIn(text) ?? [];
    const inputs = pairs.map(({ row }) => row);
    if (
      pairs.length === n &&
      isRun(inputs, 1) &&
      isRun(
        pairs.map(({ column }) => column),
        1,
      )
    ) {
      return fromColumns(
        inputs,
        pairs.map(({ column }) => column),
        n,
      );
    }
    return refused(
      'These cycles overlap, and could be a list or a product. Write a product with nothing between its factors.',
    );
  }
  const flaw = rows.map(repeatIn).find(Boolean);
  return taken({ images: flaw ? [] : fromCycles(rows, 1, n), cycles: rows, flaw });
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

export type Product = Attempt & { cycles: number[][] };

/** The same, where it must be written in cycles. */
export function productPart(n: number, format: string): Part<Product> {
  return {
    field: { label: 'Your answer', format },
    read(text) {
      const read = readAttempt(text, { n, format });
      if (!read.ok) return read;
      const { cycles } = read.value;
      return cycles ? taken({ ...read.value, cycles }) : refused(`This is not a product of cycles. ${format}`);
    },
    say: sayAttempt,
  };
}
