import { factorial } from '../../../core/math/counting.ts';
import { range } from '../../../core/math/range.ts';
import { counted, listed } from '../../../core/words/phrases.ts';
import type { RowStep } from '../math/everyRow.steps.ts';
import { image, inverse } from '../math/permutation.ts';
import { sayRow } from './notation.ts';

export function sayHeldCard(held?: { card: string; from: number; to: number }): string {
  if (!held) return 'Choose two cards in the lower row to exchange them, or use the buttons.';
  const { card, from, to } = held;
  return `Card ${card} went from place ${from} to place ${to}, so p(${from}) = ${to}. Choose a card to exchange with it.`;
}

export function sayTwoQuestions(p: number[], k: number): string {
  const [goes, holds] = [image(p, k), image(inverse(p), k)];
  const verdict =
    goes === holds
      ? 'Here the two lists happen to agree'
      : `So entry ${k} is ${goes} in the shuffle, but ${holds} in the row`;
  return `Card ${k} goes to place ${goes}. Place ${k} receives card ${holds}. ${verdict}.`;
}

export function sayRowStep(step: RowStep | undefined, n: number, finished: number): string {
  if (!step) return `Nothing is chosen yet. For the first place we have ${counted(n, 'card')} to choose from.`;
  if (step.label === 'complete') {
    const total = `That is all of them: ${range(1, n).reverse().join('\u00a0×\u00a0')} = ${finished}.`;
    const next = BigInt(finished) === factorial(n) ? total : 'We go back to the last place with a card still to try.';
    return `${sayRow(step.row)} is row number ${finished}. ${next}`;
  }
  const { row, unused } = step;
  return unused.length === 1
    ? `Only ${unused[0]} is left, so it goes in place ${row.length}.`
    : `For place ${row.length} the choices are ${listed(unused.map(String))}. This time we take ${row.at(-1)}.`;
}
