import { cellsOf, emptySquare, type Square } from '../../../core/math/grid.ts';
import { expandBlocks } from './expandBlocks.steps.ts';
import { type Letter, putBlock } from './patterns.ts';

/** The letters of order n = 4m + 2 in reading order, as laid in rows and after the exchange at the centre. */
export function letterLayouts(n: number): { before: Letter[]; after: Letter[] } {
  const steps = [...expandBlocks(n)];
  return {
    before: steps.flatMap((step) => (step.label === 'letters' ? Array<Letter>(n / 2).fill(step.letter) : [])),
    after: steps.flatMap((step) => (step.label === 'expand' ? [step.letter] : [])),
  };
}

/** The square of order n in which each block holds its letter's pattern, and nothing is added. */
export function patternSquare(n: number, letters: Letter[]): Square {
  const square = emptySquare(n);
  for (const [index, block] of cellsOf({ rows: n / 2, columns: n / 2 }).entries())
    putBlock(square, block, letters[index], 0);
  return square;
}
