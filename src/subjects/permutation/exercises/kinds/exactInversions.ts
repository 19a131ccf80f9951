import { commonSlips } from '../../../../core/exercise/common.ts';
import type { Kind, Note } from '../../../../core/exercise/kind.ts';
import { right, wrong } from '../../../../core/exercise/marking.ts';
import { sayCheckNow } from '../../../../core/exercise/words.ts';
import { range } from '../../../../core/math/range.ts';
import { counted, saySum } from '../../../../core/words/phrases.ts';
import { countInversions } from '../../math/countInversions.ts';
import { smallerLater } from '../../math/smallerLater.ts';
import { writeOneLine } from '../../notation/writePermutation.ts';
import { sayInversionConvention } from '../../words/exercises.ts';
import { sayOneLine } from '../../words/notation.ts';
import { permutationSlips } from '../../words/slips.ts';
import { type Attempt, markPermutation, noAttempt } from '../attempt.ts';
import { permutationPart } from '../permutationPart.ts';

type Instance = { n: number; k: number };

const pairsAmong = (n: number): number => (n * (n - 1)) / 2;

function sayCount(p: number[]): string {
  const shares = smallerLater(p).map(({ length }) => length);
  return `Counting the smaller entries to the right of each, ${sayOneLine(p)} has ${saySum(shares, countInversions(p))} in all.`;
}

function repairHints(p: number[], k: number): Note[] {
  const excess = countInversions(p) - k;
  if (excess === 0) return [{ message: sayCheckNow() }];
  const at = p.findIndex((entry, index) => Math.sign(entry - p[index + 1]) === Math.sign(excess));
  return [
    { message: `The row has ${counted(Math.abs(excess), 'inversion')} too ${excess > 0 ? 'many' : 'few'}.` },
    {
      message: `Each swap of two neighbours that are in ${excess > 0 ? 'the wrong order removes' : 'order adds'} just one.`,
    },
    { message: `Begin by swapping ${p[at]} and ${p[at + 1]}.` },
  ];
}

export const exactInversions: Kind<Instance, [Attempt]> = {
  name: 'exactInversions',
  title: 'Make a given number of inversions',
  version: 1,
  sizes: range(5, 9),
  copyable: [5],
  sizeName: 'Places',

  generate: (n, random) => ({ n, k: n - 1 + random(pairsAmong(n) - n) }),

  question: ({ n, k }) => ({
    text: `Give a permutation of 1 to ${n} that has exactly ${k} inversions.`,
    conventions: sayInversionConvention(),
    pictures: [],
  }),
  parts: ({ n }) => [permutationPart({ n })],

  check: ({ k }, [attempt]) =>
    markPermutation(attempt, (p) => {
      const count = countInversions(p);
      if (count === k) return right(sayCount(p));
      const slip = count > k ? permutationSlips.tooManyInversions : permutationSlips.tooFewInversions;
      return wrong({ slip, message: `${sayCount(p)} It needs ${k}.` });
    }),

  hints({ n, k }, [{ images, flaw } = noAttempt]) {
    if (!flaw) return repairHints(images, k);
    if (flaw.slip !== commonSlips.unfinished) return [{ message: flaw.message }];
    const begun = images.includes(0) ? [] : images;
    const rest = range(1, n).filter((value) => !begun.includes(value));
    const least = countInversions([...begun, ...rest]);
    const most = least + pairsAmong(rest.length);
    const reach = `${begun.length > 0 ? 'Rows that begin as yours does' : `Rows of ${n}`} have from ${least} to ${most} inversions.`;
    if (k < least || k > most) return [{ message: `${reach} So no answer continues from yours.` }];
    return [
      { message: `${reach} Put the unused numbers in increasing order, and go on from there.` },
      ...repairHints([...begun, ...rest], k),
    ];
  },

  solve({ n, k }) {
    const [row, unused]: number[][] = [[], range(1, n)];
    const steps = [
      'Build the row from the left. Each entry makes one inversion with every smaller number still unused.',
    ];
    for (let owed = k; owed > 0; ) {
      const made = Math.min(owed, unused.length - 1);
      row.push(...unused.splice(made, 1));
      owed -= made;
      steps.push(`Take ${row.at(-1)}, which makes ${made} and leaves ${owed > 0 ? owed : 'none'} to be made.`);
    }
    steps.push('Put the rest in increasing order, which adds none. This is one answer of several.');
    return { steps, answer: writeOneLine([...row, ...unused]) };
  },
};
