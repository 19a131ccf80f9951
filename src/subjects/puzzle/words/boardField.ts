import type { Shape } from '../../../core/math/grid.ts';
import { sayShape } from '../../../core/words/sayPlaces.ts';

export const sayHowToWrite = (sizes: string): string => `${sizes}, row by row, with _ for the blank`;

export const sayWrongShape = (shape: Shape, sizes: string): string =>
  `This board is ${sayShape(shape)}, and the figure takes ${sizes}.`;
