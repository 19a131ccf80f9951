import { sayOneLine } from './notation.ts';

export const sayPermutationFormat = (): string =>
  'Write the images in order, as in 2 3 1. Two lines, or arrows such as 1→2, will do as well.';

export const sayTwoLines = (): string => 'In two-line notation, each place stands above its image.';

export const sayRightToLeft = (): string => 'Products are read from right to left: the rightmost factor acts first.';

export const sayShuffleConvention = (): string =>
  'A shuffle p sends the card in place i to place p(i). Places count from 1, on the left.';

export const sayInversionConvention = (): string =>
  'An inversion is a pair of places (i, j) with i < j and p(i) > p(j). Places count from 1.';

export const sayRoundBrackets = (row: number[]): string =>
  `In this book round brackets mean a cycle. If you mean one-line notation, write ${sayOneLine(row)}.`;
