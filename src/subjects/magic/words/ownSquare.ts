import { at, type Cell, type Grid } from '../../../core/math/grid.ts';
import { sum } from '../../../core/math/sum.ts';
import type { Symmetry } from '../../../core/math/symmetry.ts';
import { capitalised, numeral, unbroken } from '../../../core/words/phrases.ts';
import { saySymmetry } from '../../../core/words/saySymmetry.ts';
import { checkMagic } from '../math/checkMagic.ts';

const effects: Record<Symmetry, string> = {
  identity: 'leaves every line where it was',
  quarterTurn: 'makes rows into columns and columns into rows, and exchanges the diagonals',
  halfTurn: 'keeps rows as rows and columns as columns, and reverses each diagonal',
  threeQuarterTurn: 'makes rows into columns and columns into rows, and exchanges the diagonals',
  leftRight: 'reverses each row, reorders the columns and exchanges the diagonals',
  topBottom: 'reverses each column, reorders the rows and exchanges the diagonals',
  mainDiagonal: 'makes rows into columns and columns into rows, and keeps each diagonal',
  antiDiagonal: 'makes rows into columns and columns into rows, and keeps each diagonal',
};

export function sayEffect(symmetry: Symmetry): string {
  return `${capitalised(saySymmetry(symmetry))} ${effects[symmetry]}.`;
}

/** "16 + 1 = 17", which never breaks across lines. */
export function saySum(square: Grid, cells: Cell[]): string {
  const terms = cells.map((cell) => at(square, cell));
  return unbroken(`${terms.map(numeral).join(' + ')} = ${numeral(sum(terms))}`);
}

export function sayKind(square: Grid): string {
  const { wrongLines, associative, pandiagonal } = checkMagic(square);
  if (wrongLines > 0) return 'This square is not magic.';
  if (associative) return `This square is associative${pandiagonal ? ' and' : ', but not'} pandiagonal.`;
  return `This square is ${pandiagonal ? 'pandiagonal, but not associative' : 'neither associative nor pandiagonal'}.`;
}
