import { range } from '../../../src/core/math/range.ts';
import { sayNotAllowed } from '../../../src/core/words/field.ts';
import { readGenerators } from '../../../src/subjects/group/notation/readGenerators.ts';
import { sayGeneratorsProblem } from '../../../src/subjects/group/words/check.ts';
import { checkPermutation } from '../../../src/subjects/permutation/math/checkPermutation.ts';
import { image } from '../../../src/subjects/permutation/math/permutation.ts';
import { sayPermutationFinding, sayPermutationNote } from '../../../src/subjects/permutation/words/check.ts';
import type { Field } from '../../kit/controls/field.ts';

const mostGenerators = 6;

/** A field for a few permutations, which it gives on one run from 1, of at least `least` numbers. */
export function generatorsField(least: number, most: number, presets: Record<string, string>): Field<number[][]> {
  const allowed = `up to ${mostGenerators} permutations of the numbers 1 to ${most}`;
  return {
    label: 'Generators',
    hint: `Permutations of 1 to ${most}, in cycles, with commas between`,
    presets: Object.entries(presets).map(([name, text]) => ({ name, text: () => text })),
    read(text) {
      const read = readGenerators(text);
      if (!read.ok) return { ok: false, message: sayGeneratorsProblem(read.problem) };
      const checks = read.value.map(({ written }) => checkPermutation(written));
      const [fault] = checks.flatMap(({ findings }, index) =>
        findings.map((finding) => `In ${read.value[index].name}: ${sayPermutationFinding(finding)}`),
      );
      if (fault) return { ok: false, message: fault };
      const given = checks.map(({ facts }) => facts?.oneLine ?? []);
      if (given.length > mostGenerators || given.flat().some((point) => point < 1 || point > most))
        return { ok: false, message: sayNotAllowed(allowed) };
      const points = range(1, Math.max(least, ...given.flat()));
      const value = given.map((p) => points.map((point) => image(p, point)));
      return { ok: true, value, said: read.notes.map(sayPermutationNote) };
    },
  };
}
