import { type DeskSetup, sayToFill, typedRows } from '../../kit/desk.ts';

export const desk: DeskSetup = {
  tab: 'Permutation',
  hint: 'One line, two lines, or cycles in round brackets, which are composed from right to left.',
  example: '(1 2 3)(2 5)(4 6)',
  shape: { rows: 1, columns: 6 },
  dimensions: [{ name: 'Length', sets: ['columns'] }],
  rowsOf: (picture) => typedRows(picture).slice(-1),
  sayUnfilled: (empty) => sayToFill(empty),
};
