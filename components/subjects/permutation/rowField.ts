import { permutationField, random, reversed } from './permutationField.ts';

/** The field of every figure that counts the inversions of one row. */
export const rowField = permutationField({ label: 'Row', most: 12, presets: [random, reversed] });
