import type { Kind, Marking } from '../../../../core/exercise/kind.ts';
import { right, unreadable, wrong } from '../../../../core/exercise/marking.ts';
import { shuffled } from '../../../../core/exercise/shuffled.ts';
import { sayCheckNow } from '../../../../core/exercise/words.ts';
import { range } from '../../../../core/math/range.ts';
import { fromCycles } from '../../math/cycles.ts';
import { exchangeEntries } from '../../math/exchangeEntries.ts';
import { compose } from '../../math/permutation.ts';
import { writeOneLine } from '../../notation/writePermutation.ts';
import { sayRightToLeft, sayRoundBrackets } from '../../words/exercises.ts';
import { sayOneLine } from '../../words/notation.ts';
import { permutationSlips } from '../../words/slips.ts';
import { type Attempt, bracketedRow } from '../attempt.ts';
import { permutationPart } from '../permutationPart.ts';

/** p must send a to b, and q must send c to d. The four places differ, so the two obvious swaps commute. */
type Instance = { n: number; a: number; b: number; c: number; d: number };

const commute = (p: number[], q: number[]): boolean => `${compose(p, q)}` === `${compose(q, p)}`;

const sayProducts = (p: number[], q: number[]): string =>
  `p ∘ q = ${sayOneLine(compose(p, q))} and q ∘ p = ${sayOneLine(compose(q, p))}`;

function judge({ a, b, c, d }: Instance, p: number[], q: number[]): Marking {
  const fits = (first: number[], second: number[]): boolean => first[a - 1] === b && second[c - 1] === d;
  if (!fits(p, q)) {
    const [name, row, from, to] = p[a - 1] === b ? (['q', q, c, d] as const) : (['p', p, a, b] as const);
    const message = `Your ${name} sends ${from} to ${row[from - 1]}, and must send it to ${to}.`;
    return wrong({
      slip: row[to - 1] === from ? permutationSlips.gaveTheInverse : permutationSlips.conditionNotMet,
      message,
    });
  }
  if (!commute(p, q)) return right(`The products differ: ${sayProducts(p, q)}.`);
  return wrong({
    slip: permutationSlips.theyCommute,
    message: `In either order the product is ${sayOneLine(compose(p, q))}.`,
  });
}

export const notCommuting: Kind<Instance, [Attempt, Attempt]> = {
  name: 'notCommuting',
  title: 'Find two that do not commute',
  version: 1,
  sizes: range(4, 7),
  sizeName: 'Places',

  generate(n, random) {
    const [a, b, c, d] = shuffled(range(1, n), random);
    return { n, a, b, c, d };
  },

  question: ({ n, a, b, c, d }) => ({
    text: `Find permutations p and q of 1 to ${n} that do not commute, with p(${a}) = ${b} and q(${c}) = ${d}.`,
    conventions: `${sayRightToLeft()} One-line notation lists p(1), p(2), and so on.`,
    pictures: [],
  }),
  parts: ({ n }) => [permutationPart({ n, label: 'p' }), permutationPart({ n, label: 'q', name: 'q' })],

  check(instance, [p, q]) {
    const flaw = p.flaw ?? q.flaw;
    if (flaw) return wrong({ ...flaw, message: `Look at ${p.flaw ? 'p' : 'q'}. ${flaw.message}` });
    const marking = judge(instance, p.images, q.images);
    if (marking.verdict === 'right') return marking;
    if (judge(instance, q.images, p.images).verdict === 'right') {
      return unreadable('These two seem to be in each other’s places. Say which is p and which is q.');
    }
    const rows = [p, q].map((attempt) => bracketedRow(attempt) ?? attempt.images);
    const meantRows = judge(instance, rows[0], rows[1]).verdict === 'right';
    return meantRows ? unreadable(sayRoundBrackets(rows[rows[0] === p.images ? 1 : 0])) : marking;
  },

  hints(instance, [first, second]) {
    const { n, a, b, c, d } = instance;
    const marking = first && second && notCommuting.check(instance, [first, second]);
    if (marking?.verdict === 'right') return [{ message: sayCheckNow() }];
    const idea = {
      message: 'If no place is moved by both, two permutations commute. Make them get in each other’s way.',
    };
    if (marking?.verdict !== 'wrong' || !first || !second) {
      return [
        idea,
        { message: `Let p swap ${a} and ${b}. Look for a q that sends ${c} to ${d}, and moves ${a} but not ${b}.` },
      ];
    }
    const [{ slip, message }] = marking.findings;
    if (slip !== permutationSlips.theyCommute) return [{ message }, idea];
    const [p, q] = [first.images, second.images];
    const free = range(1, n).filter((place) => place !== a && place !== c);
    const changes = free.flatMap((i) => [a, c, ...free].filter((j) => j !== i).map((j) => [i, j]));
    const cures = changes
      .filter(([i, j]) => judge(instance, p, exchangeEntries(q, i - 1, j - 1)).verdict === 'right')
      .map(([i, j]) => ({ message: `Keep p, and exchange entries ${i} and ${j} of q.` }));
    return [{ message }, idea, ...cures.slice(0, 1)];
  },

  solve({ n, a, b, c, d }) {
    const [p, q] = [
      [a, b],
      [c, d, a],
    ].map((cycle) => fromCycles([cycle], 1, n));
    return {
      steps: [
        `Let p swap ${a} and ${b}. A q that only swapped ${c} and ${d} would commute with it, so draw ${a} in: let q send ${c} to ${d}, ${d} to ${a} and ${a} to ${c}.`,
        `Then p ∘ q sends ${a} to ${c}, while q ∘ p sends it to ${b}. In full, ${sayProducts(p, q)}.`,
      ],
      answer: [p, q].map(writeOneLine),
    };
  },
};
