import { construct } from './construct.ts';
import { matlabSquare } from './matlabSquare.ts';

/** Two ways to a magic square of every order but 2. */
export const methods = { book: construct, matlab: matlabSquare };

export type Method = keyof typeof methods;
