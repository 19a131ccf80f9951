import type { Finding, Kind } from '../../../../core/exercise/kind.ts';
import { type Read, right, unreadable, wrong } from '../../../../core/exercise/marking.ts';
import { readWholeNumbers } from '../../../../core/exercise/readWholeNumbers.ts';
import { numeral } from '../../../../core/words/phrases.ts';
import { countSymmetric } from '../../math/countSymmetric.ts';
import { published } from '../../math/published.ts';
import { queensSlips } from '../../words/slips.ts';

/** How many solutions of order `n` there are, and how many of them each turn fixes. */
type Instance = { n: number; total: number; halfTurn: number; quarterTurn: number };

/** For each size of class: how many solutions lie in such classes, and why. */
const sortsOf = ({ total, halfTurn, quarterTurn }: Instance): { size: number; solutions: number; why: string }[] => [
  { size: 2, solutions: quarterTurn, why: 'that the quarter turn fixes' },
  { size: 4, solutions: halfTurn - quarterTurn, why: 'that the half turn fixes and the quarter turn does not' },
  { size: 8, solutions: total - halfTurn, why: 'that the half turn does not fix' },
];

const countsOf = (instance: Instance): number[] => sortsOf(instance).map(({ size, solutions }) => solutions / size);

/** A comma parts the numbers, or else groups thousands. */
function readCounts(answer: string): Read<number[]> {
  const read = readWholeNumbers(answer);
  return read.ok && read.value.length > 3 ? readWholeNumbers(answer.replace(/(?<=\d),(?=\d{3}\b)/g, '')) : read;
}

function findingsOf(instance: Instance, counts: number[]): Finding[] {
  return sortsOf(instance).flatMap(({ size, solutions }, index): Finding[] => {
    const found = counts[index];
    if (found * size === solutions) return [];
    if (found === solutions) {
      const message = `${numeral(found)} solutions lie in classes of ${size}. How many classes do they fill?`;
      return [{ slip: queensSlips.solutionsForClasses, message }];
    }
    if (size === 4 && found * size === instance.halfTurn) {
      const message = 'The half turn also fixes the solutions in classes of 2. Take those away first.';
      return [{ slip: queensSlips.countedTwice, message }];
    }
    const held = `Your classes of ${size} would hold ${numeral(found * size)} solutions`;
    return [
      { slip: queensSlips.wrongCount, message: `${held}, which is too ${found * size > solutions ? 'many' : 'few'}.` },
    ];
  });
}

export const classesBySize: Kind<Instance> = {
  name: 'classesBySize',
  title: 'Count the classes',
  version: 1,
  sizes: [13, 14, 15, 16, 17],
  sizeName: 'Side',
  varies: 'bySize',

  generate: (n) => ({
    n,
    total: Number(published.find((row) => row.n === n)?.solutions),
    ...countSymmetric({ rows: n, columns: n }),
  }),

  question: ({ n, total, halfTurn, quarterTurn }) => ({
    text: `There are ${numeral(total)} solutions of order ${n}. The half turn fixes ${numeral(halfTurn)} of them, and the quarter turn fixes ${quarterTurn || 'none'}. How many classes have 2 members, how many have 4, and how many have 8?`,
    conventions: 'A symmetry fixes a solution if it carries it to itself. The total is from OEIS A000170.',
    pictures: [],
    widget: { sort: 'text', format: 'Three whole numbers, in that order.' },
  }),

  check(instance, answer) {
    const read = readCounts(answer);
    if (!read.ok) return unreadable(read.message);
    if (read.value.length !== 3) return unreadable('Give three numbers: the classes of 2, of 4 and of 8.');
    const findings = findingsOf(instance, read.value);
    const [twos, fours, eights] = read.value;
    return findings.length > 0 ? wrong(...findings) : right(`That makes ${numeral(twos + fours + eights)} classes.`);
  },

  hints(instance, answer) {
    const read = readCounts(answer);
    const counts = countsOf(instance);
    const open = sortsOf(instance).filter((_, index) => !read.ok || read.value[index] !== counts[index]);
    if (open.length === 0) return [{ message: 'The three counts are there. Check them.' }];
    return open.map(({ size, why }) => ({ message: `The classes of ${size} hold the solutions ${why}.` }));
  },

  solve: (instance) => ({
    steps: sortsOf(instance).map(
      ({ size, solutions, why }) =>
        `There are ${numeral(solutions)} solutions ${why}. They fill ${numeral(solutions)}/${size} = ${numeral(solutions / size)} classes of ${size}.`,
    ),
    answer: countsOf(instance).join(' '),
  }),
};
