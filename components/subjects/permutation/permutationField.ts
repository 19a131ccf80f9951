import { randomPermutation } from '../../../src/core/math/randomPermutation.ts';
import { numeral } from '../../../src/core/words/phrases.ts';
import { checkPermutation } from '../../../src/subjects/permutation/math/checkPermutation.ts';
import { firstPlace, placesOf } from '../../../src/subjects/permutation/math/permutation.ts';
import { readPermutation } from '../../../src/subjects/permutation/notation/readPermutation.ts';
import { writeOneLine } from '../../../src/subjects/permutation/notation/writePermutation.ts';
import {
  sayPermutationFinding,
  sayPermutationNote,
  sayPermutationProblem,
} from '../../../src/subjects/permutation/words/check.ts';
import type { Field, Reading } from '../../kit/controls/field.ts';
import { randomBelow } from '../../kit/controls/random.ts';

function sayPermutationHint(most: number): string {
  return `Up to ${most} numbers, or cycles in round brackets`;
}

function sayTooLong(length: number, most: number): string {
  return `This permutation has ${numeral(length)} places, and this figure takes up to ${most}.`;
}

function sayOutside(least: number, greatest: number): string {
  return `This figure takes only numbers from ${least} to ${greatest}.`;
}

/** A button that fills the field with a permutation made from the present one. */
export type Preset = { name: string; make: (p: number[]) => number[] };

export const random: Preset = {
  name: 'Random',
  make: (p) => randomPermutation(firstPlace(p), Math.max(...p), randomBelow),
};

export const reversed: Preset = { name: 'Backwards', make: (p) => placesOf(p).reverse() };

type Options = {
  label: string;
  most: number;
  presets?: Preset[] /** Refuses a run that does not lie within 1 to `most`. */;
  fromOne?: boolean;
};

/** A field for a permutation in any notation that the checker reads. */
export function permutationField({ label, most, presets = [random], fromOne }: Options): Field<number[]> {
  // A card has room for two digits.
  const [least, greatest] = fromOne ? [1, most] : [0, 99];

  function read(text: string): Reading<number[]> {
    const written = readPermutation(text);
    if (!written.ok) return { ok: false, message: sayPermutationProblem(written.problem) };
    const { facts, findings } = checkPermutation(written.value);
    if (!facts) return { ok: false, message: findings.slice(0, 2).map(sayPermutationFinding).join(' ') };
    const { oneLine } = facts;
    if (oneLine.length > most) return { ok: false, message: sayTooLong(oneLine.length, most) };
    const fits = oneLine.every((entry) => least <= entry && entry <= greatest);
    return fits
      ? { ok: true, value: oneLine, said: written.notes.map(sayPermutationNote) }
      : { ok: false, message: sayOutside(least, greatest) };
  }

  return {
    label,
    hint: sayPermutationHint(most),
    read,
    presets: presets.map(({ name, make }) => ({ name, text: (p) => writeOneLine(make(p)) })),
  };
}
