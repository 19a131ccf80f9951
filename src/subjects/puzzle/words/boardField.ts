import type { Shape } from '../../math/grid.ts';
import { sayShape } from '../check/sayPlaces.ts';

export const sayHowToWrite = (sizes: string): string => `${sizes}, row by row, with _ for the blank`;

export const sayWrongShape = (shape: Shape, sizes: string): string =>
  `This board is ${sayShape(shape)}, and the figure takes ${sizes}.`;
