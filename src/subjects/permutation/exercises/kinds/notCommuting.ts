import type { Kind, Marking } from '../../../../core/exercise/kind.ts';
import { type Read, right, unreadable, wrong } from '../../../../core/exercise/marking.ts';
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
import { type Attempt, readAttempt } from '../attempt.ts';

/** p must send a to b, and q must send c to d. The four places differ, so the two obvious swaps commute. */
type Instance = { n: number; a: number; b: number; c: number; d: number };

const format = 'Type both, as in p = 2 1 3 and q = 1 3 2.';

/** What may stand between the two permutations, from the surest sign to the least sure. */
const partings = [
  /(?:[\s,;]|\band\b)+(?=[pq] ?[=:])/i,
  /\s*\band\b\s*/i,
  /\s*;\s*/,
  /\s*\n\s*\n\s*/,
  /\s*\n\s*/,
  /(?<=\])[\s,]*(?=[[(])|(?<=\))[\s,]*(?=\[)/,
  /(?<=\)) *, *(?=\()/,
  /(?<=\)) +(?=\()/,
  / *[,/|] */,
  /, +/,
  /(?<=\d{4}) +/,
];

function readBoth(answer: string, n: number): Read<Attempt[]> {
  const text = answer.trim().replace(/[.;,]$/, '');
  const parts = partings.map((parting) => text.split(parting)).find(({ length }) => length === 2);
  if (!parts) return { ok: false, message: `I cannot find two permutations here. ${format}` };
  const [p, q] = parts.map((part) => readAttempt(part, n));
  if (!p.ok) return p;
  if (!q.ok) return q;
  return { ok: true, value: /^q/i.test(text) ? [q.value, p.value] : [p.value, q.value] };
}

const commute = (p: number[], q: number[]): boolean => `${compose(p, q)}` === `${compose(q, p)}`;

const sayProducts = (p: number[], q: number[]): string =>
  `p ∘ q = ${sayOneLine(compose(p, q))} and q ∘ p = ${sayOneLine(compose(q, p))}`;

function judge({ a, b, c, d }: Instance, p: number[], q: number[]): Marking {
  const fits = (first: number[], second: number[]): boolean => first[a - 1] === b && second[c - 1] === d;
  if (!fits(p, q) && fits(q, p)) [p, q] = [q, p];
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

export const notCommuting: Kind<Instance> = {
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
    widget: { sort: 'text', format, lines: 2 },
  }),

  check(instance, answer) {
    const read = readBoth(answer, instance.n);
    if (!read.ok) return unreadable(read.message);
    const [p, q] = read.value;
    const flaw = p.flaw ?? q.flaw;
    if (flaw) return wrong({ ...flaw, message: `Look at ${p.flaw ? 'p' : 'q'}. ${flaw.message}` });
    const marking = judge(instance, p.images, q.images);
    const rows = [p, q].map(({ cycles, images }) => (cycles?.[0]?.length === instance.n ? cycles[0] : images));
    const meantRows = marking.verdict === 'wrong' && judge(instance, rows[0], rows[1]).verdict === 'right';
    return meantRows ? unreadable(sayRoundBrackets(rows[rows[0] === p.images ? 1 : 0])) : marking;
  },

  hints(instance, answer) {
    const { n, a, b, c, d } = instance;
    const [marking, read] = [notCommuting.check(instance, answer), readBoth(answer, n)];
    if (marking.verdict === 'right') return [{ message: sayCheckNow() }];
    const idea = {
      message: 'If no place is moved by both, two permutations commute. Make them get in each other’s way.',
    };
    if (marking.verdict !== 'wrong' || !read.ok) {
      return [
        idea,
        { message: `Let p swap ${a} and ${b}. Look for a q that sends ${c} to ${d}, and moves ${a} but not ${b}.` },
      ];
    }
    const [{ slip, message }] = marking.findings;
    if (slip !== permutationSlips.theyCommute) return [{ message }, idea];
    const [p, q] = read.value.map(({ images }) => images);
    const free = range(1, n).filter((place) => place !== a && place !== c);
    const changes = free.flatMap((i) => [a, c, ...free].filter((j) => j !== i).map((j) => [i, j]));
    const cures = changes
      .filter(([i, j]) => judge(instance, p, exchangeEntries(q, i - 1, j - 1)).verdict === 'right')
      .map(([i, j]) => ({ message: `Keep ${sayOneLine(p)}, and exchange entries ${i} and ${j} of the other.` }));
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
      answer: `p = ${writeOneLine(p)} and q = ${writeOneLine(q)}`,
    };
  },
};
