import type { Symmetry } from '../math/symmetry.ts';

const names: Record<Symmetry, string> = {
  identity: 'doing nothing',
  quarterTurn: 'a quarter turn clockwise',
  halfTurn: 'a half turn',
  threeQuarterTurn: 'a quarter turn anticlockwise',
  leftRight: 'a reflection from left to right',
  topBottom: 'a reflection from top to bottom',
  mainDiagonal: 'a reflection in the main diagonal',
  antiDiagonal: 'a reflection in the anti-diagonal',
};

export function saySymmetry(symmetry: Symmetry): string {
  return names[symmetry];
}
