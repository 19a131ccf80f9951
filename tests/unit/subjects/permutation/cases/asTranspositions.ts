import { through } from '../../../brute.ts';
import { bracketed, cyclesIn, wordsOver } from './rows.ts';

export const slips = (_, answer) => ({
  composedInTheOtherOrder: bracketed(cyclesIn(answer).reverse()),
  wrongProduct: bracketed(cyclesIn(answer).slice(1)),
  notATransposition: `${answer}(1 2 3)`,
});

export const seeds = 3;

export const candidates = ({ p }) =>
  wordsOver(cyclesIn('(1 2)(3 1)(1 4)(2 3)(4 2)(3 4)'), 4).map((word) => [
    bracketed(word),
    p.every((image, i) => through(word, i + 1) === image),
  ]);
