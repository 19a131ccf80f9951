import { commonSlips } from '../../../core/exercise/common.ts';
import type { Finding, Marking } from '../../../core/exercise/kind.ts';
import { type Read, unreadable, wrong } from '../../../core/exercise/marking.ts';
import { range } from '../../../core/math/range.ts';
import type { Picture } from '../../../core/picture/picture.ts';
import { counted, numeral } from '../../../core/words/phrases.ts';
import { fromCycles } from '../math/cycles.ts';
import { readPermutation } from '../notation/readPermutation.ts';
import { sayPermutationProblem } from '../words/check.ts';
import { sayRoundBrackets } from '../words/exercises.ts';
import { permutationSlips } from '../words/slips.ts';

/** `images` may stop short, and holds 0 where none was given. With a `flaw` it is not a permutation of 1 to n. */
export type Attempt = { images: number[]; cycles?: number[][]; flaw?: Finding };

const inverseSign = /(?<=\p{L})(?:\^ ?[({]? ?[-−] ?1(?:[)}](?= ?[=(:]))?|⁻¹|[-−]1(?= ?[=(:]))/gu;

/** Takes off a name such as "p∘q =" or "p⁻¹ =". Of a chain of equal forms, the last is the answer. */
function withoutName(answer: string): string {
  const text = answer
    .trim()
    .replace(/^(?:the )?(?:answer|it) is\b/i, '')
    .replace(inverseSign, '')
    .replace(/\(\p{L} ?[∘o*·]? ?\p{L}\)(?=\()/gu, 'p')
    .replace(/\p{L}\((\p{L}\(\d+\))\)/gu, '$1');
  if (/^\d+(?:-\d+){3,}$/.test(text)) return text.replaceAll('-', ' ');
  if (/^(?:\d+ ?= ?\d+(?:[\s,;]+|$)){2,}$/.test(text)) return text.replaceAll('=', '→');
  if (/\p{L}\(\d+\) ?=/u.test(text)) return text.replace(/\p{L} ?[∘*·] ?(?=\p{L}\()/gu, '');
  return text.split(/=(?!>)/).findLast((part) => !/^\s*[pq]?\s*$/.test(part)) ?? text;
}

function flawOf(images: number[], named: number[], n: number): Finding | undefined {
  const stray = named.find((value) => value < 1 || value > n);
  if (stray !== undefined) {
    return {
      slip: permutationSlips.notAPermutation,
      message: `Only the numbers 1 to ${n} are in use, and not ${numeral(stray)}.`,
    };
  }
  const twice = images.find((value, index) => value > 0 && images.indexOf(value) < index);
  if (twice)
    return { slip: permutationSlips.notAPermutation, message: `${twice} appears twice. Each number must appear once.` };
  const given = images.filter(Boolean).length;
  if (given === n) return undefined;
  return { slip: commonSlips.unfinished, message: `You have given ${counted(given, 'entry', 'entries')} of the ${n}.` };
}

function fromColumns(inputs: number[], outputs: number[], n: number): Attempt {
  const given = range(1, n).map((place) => outputs[inputs.indexOf(place)] ?? 0);
  // Arrows may leave out the fixed points, as cycles do.
  const isClosed = outputs.every((value) => inputs.includes(value));
  const images = isClosed ? given.map((value, index) => value || index + 1) : given;
  const twice = inputs.find((place, index) => inputs.indexOf(place) < index);
  if (twice === undefined) return { images, flaw: flawOf(images, [...inputs, ...outputs], n) };
  return { images, flaw: { slip: permutationSlips.notAPermutation, message: `Place ${twice} is given two images.` } };
}

/** Reads a permutation of 1 to n in any notation. */
export function readAttempt(answer: string, n: number): Read<Attempt> {
  const text = withoutName(answer).replace(/^\s*\{(\(.*\))\}$/, '$1');
  const read = readPermutation(/^\s*(?:e|id|(?:the )?identity)\s*$/i.test(text) ? '()' : text);
  if (!read.ok) return { ok: false, message: sayPermutationProblem(read.problem) };
  const written = read.value;
  if (written.notation === 'twoLine') return { ok: true, value: fromColumns(written.inputs, written.outputs, n) };
  if (written.notation === 'oneLine') {
    return { ok: true, value: { images: written.outputs, flaw: flawOf(written.outputs, written.outputs, n) } };
  }
  const { cycles } = written;
  const flaw = cycles
    .map((cycle) => flawOf(cycle, cycle, n))
    .find((found) => found && found.slip !== commonSlips.unfinished);
  return { ok: true, value: { images: flaw ? [] : fromCycles(cycles, 1, n), cycles, flaw } };
}

/** Marks a permutation by `judge`. A right row in round brackets is asked about, and is not held against the student. */
export function markPermutation(answer: string, n: number, judge: (p: number[]) => Marking): Marking {
  const read = readAttempt(answer, n);
  if (!read.ok) return unreadable(read.message);
  const { images, cycles, flaw } = read.value;
  const marking = flaw ? wrong(flaw) : judge(images);
  // A function may be given as its n pairs, which look like transpositions.
  if (marking.verdict === 'wrong' && cycles?.length === n && cycles.every(({ length }) => length === 2)) {
    const [inputs, outputs] = [0, 1].map((side) => cycles.map((pair) => pair[side]));
    const graph = fromColumns(inputs, outputs, n);
    if (!graph.flaw) return judge(graph.images);
  }
  const row = !flaw && cycles?.length === 1 && cycles[0].length === n ? cycles[0] : undefined;
  const meantRow = row && marking.verdict === 'wrong' && judge(row).verdict === 'right';
  return meantRow ? unreadable(sayRoundBrackets(row)) : marking;
}

/** Marks a product of cycles by `judge`. `otherwise` is said of a permutation in any other notation. */
export function markCycles(
  answer: string,
  n: number,
  otherwise: string,
  judge: (cycles: number[][], images: number[]) => Marking,
): Marking {
  const read = readAttempt(answer, n);
  if (!read.ok) return unreadable(read.message);
  const { cycles, images, flaw } = read.value;
  if (!cycles) return unreadable(otherwise);
  return flaw ? wrong(flaw) : judge(cycles, images);
}

/** What can be read of an attempt, for a hint to start from. */
export function attemptSoFar(answer: string, n: number): Attempt {
  const read = readAttempt(answer, n);
  return read.ok ? read.value : { images: [], flaw: { slip: commonSlips.unfinished, message: read.message } };
}

export function twoLinePicture(oneLine: number[], caption: string): Picture {
  return { drawing: 'permutation', oneLine, twoLine: true, caption };
}
