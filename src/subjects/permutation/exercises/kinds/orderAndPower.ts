import { half } from '../../../../core/exercise/credit.ts';
import type { Finding, Kind, Note } from '../../../../core/exercise/kind.ts';
import { alsoWrong, right } from '../../../../core/exercise/marking.ts';
import { numberBox, own } from '../../../../core/exercise/own.ts';
import { taken } from '../../../../core/exercise/part.ts';
import { numberPart } from '../../../../core/exercise/parts/number.ts';
import { range } from '../../../../core/math/range.ts';
import { sum } from '../../../../core/math/sum.ts';
import { counted, listed } from '../../../../core/words/phrases.ts';
import { script } from '../../../../core/words/script.ts';
import { cyclesOf, fromCycles, orderOfCycles, power } from '../../math/cycles.ts';
import { inverse } from '../../math/permutation.ts';
import { writeCycles } from '../../notation/writePermutation.ts';
import { sayCycles } from '../../words/notation.ts';
import { permutationSlips } from '../../words/slips.ts';
import type { Attempt } from '../attempt.ts';
import { drawPermutation } from '../drawPermutation.ts';
import { oneAnswer } from '../oneAnswer.ts';
import { mostPlaces, permutationBox } from '../ownPermutation.ts';
import { permutationPart } from '../permutationPart.ts';

type Instance = { p: number[]; k: number };

const format = 'Write disjoint cycles, as in (1\u00a04\u00a02)(3\u00a05), or the images in order.';
const orderRule = 'The order is the least common multiple of the lengths of the disjoint cycles.';

const lengthsOf = (p: number[]): number[] => cyclesOf(p).map(({ length }) => length);
const orderOf = (p: number[]): number => Number(orderOfCycles(cyclesOf(p)));
const raised = (p: number[], k: number): number[] => power(p, k % orderOf(p));

const sayPower = (k: number): string => `p${script('^', k)}`;
const sayLengths = (p: number[]): string =>
  `${lengthsOf(p).length > 1 ? 'The cycles have the lengths' : 'The one cycle has length'} ${listed(lengthsOf(p).map(String))}.`;
const sayOrder = (p: number[]): string => `The least number that is a multiple of each length is ${orderOf(p)}.`;
const sayPowerRule = (k: number): string =>
  `Whole laps of a cycle change nothing, so divide ${k} by its length, and take as many steps as the remainder.`;
const sayRemainder = (cycle: number[], k: number): string =>
  `The cycle ${sayCycles([cycle])} has length ${cycle.length}, and ${k} leaves the remainder ${k % cycle.length}.`;

function orderFault(p: number[], given: number): Finding {
  const lengths = lengthsOf(p);
  if (given === lengths.reduce((a, b) => a * b)) {
    const message = `Every place is home after ${given} steps, the product of the lengths, but that is not the first time.`;
    return { slip: permutationSlips.multipliedTheLengths, message };
  }
  if (given === sum(lengths)) {
    const message = `${given} is the sum of the lengths. But the cycles all turn at once, and must be home together.`;
    return { slip: permutationSlips.addedTheLengths, message };
  }
  const slip = permutationSlips.wrongOrder;
  if (given === 0) return { slip, message: 'An order is at least 1.' };
  const away = cyclesOf(p).find(({ length }) => given % length !== 0);
  const state = away ? `the cycle ${sayCycles([away])} is not home` : 'every place is home, but not for the first time';
  return { slip, message: `After ${counted(given, 'step')} ${state}.` };
}

const powerAnswer = oneAnswer(({ p, k }: Instance) => {
  const wanted = raised(p, k);
  return {
    wanted,
    rule: sayPowerRule(k),
    lead(place) {
      const cycle = cyclesOf(p).find((one) => one.includes(place));
      const message = cycle
        ? `${sayRemainder(cycle, k)} Where does that take ${place}?`
        : `${place} is in none of the cycles of p. Can it ever move?`;
      return { message, cells: [] };
    },
    reason: (place) => `${sayPower(k)} sends ${place} to ${wanted[place - 1]}.`,
    slips: [
      {
        gives: inverse(wanted),
        slip: permutationSlips.gaveTheInverse,
        message: 'Your answer runs backwards. A cycle sends each entry to the next on its right.',
      },
    ],
  };
});

function sayCyclePower(cycle: number[], { p, k }: Instance): string {
  const pieces = cyclesOf(raised(fromCycles([cycle], 1, p.length), k));
  const steps = counted(k % cycle.length, 'step');
  const result = pieces.length > 0 ? `Going ${steps} along it gives ${sayCycles(pieces)}.` : 'Its places are all home.';
  return `${sayRemainder(cycle, k)} ${result}`;
}

export const orderAndPower: Kind<Instance, [order: number, Attempt]> = {
  name: 'orderAndPower',
  title: 'Find the order and a power',
  version: 1,
  sizes: range(6, 9),
  sizeName: 'Places',

  generate(n, random) {
    const p = drawPermutation(n, random, (one) => new Set(lengthsOf(one)).size > 1);
    // Neither the identity nor p itself is the answer.
    const exponents = range(20, 200).filter((k) => k % orderOf(p) > 1);
    return { p, k: exponents[random(exponents.length)] };
  },

  question: ({ p, k }) => ({
    text: `Let p = ${sayCycles(cyclesOf(p))}, a permutation of ${p.length} places. Find the order of p, and find ${sayPower(k)}.`,
    conventions: `A cycle sends each of its entries to the next. The power ${sayPower(k)} is p done ${k} times. Fixed points may be left out.`,
    pictures: [],
  }),
  parts: ({ p, k }) => [
    numberPart('Order', ['ord p', 'ord']),
    permutationPart({ n: p.length, label: 'Power', name: String.raw`power|p ?\^ ?[({]?${k}[)}]?`, format }),
  ],

  check(instance, [order, attempt]) {
    const { p, k } = instance;
    const marking = powerAnswer.check(instance, [attempt]);
    if (marking.verdict === 'unreadable') return marking;
    const praise = `The order is ${orderOf(p)}, and ${sayPower(k)} = ${sayCycles(cyclesOf(raised(p, k)))}.`;
    const faults = order === orderOf(p) ? [] : [orderFault(p, order)];
    return alsoWrong(marking.verdict === 'right' ? right(praise) : marking, faults);
  },

  hints(instance, [order, attempt]): Note[] {
    const { p } = instance;
    if (order === orderOf(p)) return powerAnswer.hints(instance, [attempt]);
    return [orderRule, sayLengths(p), sayOrder(p)].map((message) => ({ message }));
  },

  solve(instance) {
    const { p, k } = instance;
    return {
      steps: [
        `${orderRule} ${sayLengths(p)} ${sayOrder(p)}`,
        sayPowerRule(k),
        ...cyclesOf(p).map((cycle) => sayCyclePower(cycle, instance)),
      ],
      answer: [`${orderOf(p)}`, writeCycles(raised(p, k))],
    };
  },

  own: own(
    [permutationBox('Permutation', '(1 4 2)(3 5)'), numberBox('Exponent', '50', 2, 9999)],
    `A permutation of up to ${mostPlaces} places, other than the identity, in any notation, and an exponent up to 9999.`,
    ([{ p }, k], note) => {
      note(k % orderOf(p) <= 1 && `This power is ${k % orderOf(p) === 0 ? 'the identity' : 'p itself'}.`);
      return taken({ p, k });
    },
  ),
  credit: {
    rule: 'The order earns half, and so does the power, unless it is the identity or p itself.',
    share: ({ p, k }, [order, { images }]) =>
      half(order === orderOf(p) || (k % orderOf(p) > 1 && `${images}` === `${raised(p, k)}`)),
  },
};
