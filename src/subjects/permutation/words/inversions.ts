import { counted, listed, numeral, sayParity, unbroken } from '../../../core/words/phrases.ts';
import { countInversions } from '../math/countInversions.ts';
import type { PairStep } from '../math/everyPair.steps.ts';
import type { MergeStep } from '../math/mergeCount.steps.ts';
import type { SortStep } from '../math/neighbourSort.steps.ts';
import { image } from '../math/permutation.ts';
import { sayRow } from './notation.ts';

export function saySortingGame(swaps: number, isSorted: boolean, fewest: number): string {
  if (!isSorted) return 'Press a button between two neighbours to swap them. Put the cards in increasing order.';
  if (swaps === 0) return 'These cards are already in order. Try another row.';
  const verdict = swaps === fewest ? 'Nobody can do it in fewer. Why not?' : `It can be done in ${fewest}.`;
  return `Sorted in ${counted(swaps, 'swap')}. ${verdict}`;
}

export function sayPairsAhead(n: number): string {
  return `With ${counted(n, 'place')} we have ${counted((n * (n - 1)) / 2, 'pair')} to look at.`;
}

export function sayPairStep({ label, i, j, count }: PairStep, p: number[], atEnd: boolean): string {
  const cards = `Places ${i} and ${j} hold ${image(p, i)} and ${image(p, j)}`;
  const verdict =
    label === 'inverted'
      ? `${cards}. The larger comes first, so the wires cross: inversion number ${count}.`
      : `${cards}. The smaller comes first, so the wires do not cross.`;
  return atEnd ? `${verdict} The total is ${count}.` : verdict;
}

/** `row` is the row after the step. */
export function saySortStep(step: SortStep | undefined, row: number[]): string {
  if (!step) return `The row has ${counted(countInversions(row), 'inversion')}. We start at its left end.`;
  if (step.label === 'sorted') {
    return `No neighbours are out of order, so the row is sorted. It took ${counted(step.swaps, 'swap')}.`;
  }
  const [left, right] = row.slice(step.i);
  return step.label === 'swap'
    ? `${right} stood before ${left}, so they swap. Their crossing is gone, and no other has come or gone.`
    : `${left} and ${right} are in order, so we move on to the right.`;
}

export function sayDoubleCrossings(inP: number, inQ: number, twice: number): string {
  const total = inP + inQ - 2 * twice;
  const pairs = twice === 0 ? 'No pair crosses' : `${counted(twice, 'pair crosses', 'pairs cross')}`;
  const sum = unbroken(`${inP} + ${inQ} − 2 × ${twice} = ${total}`);
  return `${pairs} twice, so the product has ${sum} ${total === 1 ? 'inversion' : 'inversions'}: ${sayParity(inP)} and ${sayParity(inQ)} make ${sayParity(total)}.`;
}

export function sayExchange(row: number[], held?: number, before?: number[]): string {
  const now = countInversions(row);
  if (held !== undefined) return `Now choose the card to exchange with ${row[held]}.`;
  if (!before) return `This row has ${counted(now, 'inversion')}. Choose any two cards to exchange them.`;
  const earlier = countInversions(before);
  const change = `${now > earlier ? 'rose' : 'fell'} by ${Math.abs(now - earlier)}`;
  return `The count ${change}, from ${earlier} to ${now}: it was ${sayParity(earlier)} and is now ${sayParity(now)}.`;
}

/** `shorter` holds the counts for n − 1. */
export function sayBar(n: number, k: number, count: number, shorter: number[]): string {
  const least = Math.max(0, k - n + 1);
  const terms = shorter.slice(least, k + 1);
  const has = `${counted(count, 'permutation')} of ${n} things ${count === 1 ? 'has' : 'have'} ${counted(k, 'inversion')}.`;
  if (terms.length < 2) return has;
  return terms.length > 6
    ? `${has} That is the sum of bars ${least} to ${least + terms.length - 1} for ${n - 1} things.`
    : `${has} From the bars for ${n - 1} things, that is ${terms.map(numeral).join(' + ')}.`;
}

export function sayMergeStep(step: MergeStep | undefined, total?: number): string {
  if (!step) return 'The row is halved again and again, down to single cards, which are sorted already.';
  if (step.label === 'merge') {
    return `The halves ${sayRow(step.left)} and ${sayRow(step.right)} are each in order. Now we merge them.`;
  }
  const ending = total === undefined ? '' : ` The total is ${total}.`;
  if (step.label === 'left') {
    return `The smallest card waiting is ${step.card}, in the left half. It overtakes nothing.${ending}`;
  }
  const { card, jumped } = step;
  return jumped.length === 0
    ? `The left half is used up, so ${card} overtakes nothing.${ending}`
    : `The smallest card waiting is ${card}, in the right half. It overtakes ${listed(jumped.map(String))}: ${counted(jumped.length, 'inversion')}.`;
}
