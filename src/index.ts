export type { Check } from './core/library/checks.ts';
export { fromRows, range, toRows } from './core/library/grids.ts';
export type { Grid } from './core/math/grid.ts';
export * as draw from './core/picture/draw.ts';
export type { Picture } from './core/picture/picture.ts';
export {
  checkMagic,
  diagonalWalk,
  expandBlocks,
  fillMarkSwap,
  magicConstant,
  magicSquare,
} from './subjects/magic/library.ts';
export {
  allPermutations,
  checkPermutation,
  compose,
  countInversions,
  fromCycles,
  inverse,
  mergeCount,
  neighbourSort,
  sign,
  toCycles,
} from './subjects/permutation/library.ts';
export {
  checkPuzzle,
  goalBoard,
  legalMoves,
  slide,
  solveByLoop,
  solveByRows,
  solveShortest,
} from './subjects/puzzle/library.ts';
export { allQueens, backtrack, checkQueens, countQueens } from './subjects/queens/library.ts';
